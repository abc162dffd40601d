//! Sound effects, each synthesised from a few notes.

use std::f32::consts::TAU;
use std::io::Cursor;
use std::time::Duration;

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Phase;
use super::settings::Settings;

const SAMPLE_RATE: u32 = 44_100;
/// An effect asked for again sooner than this is dropped, so that fast play is not noise.
const SHORTEST_GAP: Duration = Duration::from_millis(160);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, play_sounds.in_set(Phase::Show));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sound {
    Hop,
    Sail,
    Refuse,
    Eat,
    Crash,
    Tick,
    Record,
    Win,
    Lose,
}

/// A plucked tone: when it starts, how long it rings, and its first and last pitch in hertz.
type Note = (f32, f32, f32, f32);

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Hop => &[(0.0, 0.14, 330.0, 560.0)],
            Self::Sail => &[
                (0.0, 0.16, 190.0, 380.0),
                (0.11, 0.13, 260.0, 520.0),
                (0.36, 0.16, 170.0, 340.0),
                (0.47, 0.13, 240.0, 470.0),
            ],
            Self::Refuse => &[(0.0, 0.1, 196.0, 185.0), (0.11, 0.14, 165.0, 156.0)],
            Self::Eat => &[(0.0, 0.08, 520.0, 780.0), (0.06, 0.14, 880.0, 1046.0)],
            Self::Crash => &[(0.0, 0.22, 150.0, 45.0), (0.0, 0.12, 213.0, 70.0)],
            Self::Tick => &[(0.0, 0.12, 660.0, 660.0)],
            Self::Record => &[
                (0.1, 0.15, 784.0, 784.0),
                (0.2, 0.15, 1046.5, 1046.5),
                (0.3, 0.45, 1568.0, 1568.0),
            ],
            Self::Win => &[
                (0.0, 0.3, 523.3, 523.3),
                (0.12, 0.3, 659.3, 659.3),
                (0.24, 0.3, 784.0, 784.0),
                (0.38, 0.8, 1046.5, 1046.5),
                (0.38, 0.8, 659.3, 659.3),
            ],
            Self::Lose => {
                &[(0.0, 0.3, 311.1, 311.1), (0.2, 0.3, 261.6, 261.6), (0.4, 0.7, 207.7, 174.6)]
            }
        }
    }

    fn synthesise(self) -> hound::Result<AudioSource> {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
        let seconds = self.notes().iter().map(|note| note.0 + note.1).fold(0.0, f32::max);
        for index in 0..(seconds * SAMPLE_RATE as f32) as u32 {
            let time = index as f32 / SAMPLE_RATE as f32;
            let level: f32 = self.notes().iter().map(|&note| pluck(note, time)).sum();
            writer.write_sample((level * 0.28 * f32::from(i16::MAX)) as i16)?;
        }
        writer.finalize()?;
        Ok(AudioSource { bytes: bytes.into_inner().into() })
    }
}

fn pluck((start, length, first, last): Note, time: f32) -> f32 {
    let time = time - start;
    let part = time / length;
    if !(0.0..1.0).contains(&part) {
        return 0.0;
    }
    let phase = TAU * time * first.lerp(last, part / 2.0);
    let envelope = (time / 0.006).min(1.0) * (1.0 - part).powi(2);
    envelope * (phase.sin() + 0.25 * (1.0 - part) * (2.0 * phase).sin())
}

struct Voice {
    source: Handle<AudioSource>,
    speaker: Entity,
    began: Duration,
}

/// Each effect has one entity, replaced when it plays again, so none pile up without a device.
fn play_sounds(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut voices: Local<HashMap<Sound, Voice>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    for &sound in sounds.read().filter(|_| !settings.muted) {
        let source = match voices.get(&sound) {
            Some(voice) if time.elapsed() < voice.began + SHORTEST_GAP => continue,
            Some(voice) => {
                commands.entity(voice.speaker).despawn();
                voice.source.clone()
            }
            None => sources.add(sound.synthesise().expect("writing to memory cannot fail")),
        };
        let volume = Volume::Linear((settings.volume.get() as f32 / 100.0).powi(2));
        let playback = PlaybackSettings::ONCE.with_volume(volume);
        let speaker = commands.spawn((Name::new("Sound"), AudioPlayer(source.clone()), playback));
        voices.insert(sound, Voice { source, speaker: speaker.id(), began: time.elapsed() });
    }
}
