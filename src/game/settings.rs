//! The settings that both scenes share.

use std::fmt::Display;
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Phase;
use super::input::DeviceInUse;
use super::store::{self, StoreKind, Stored};
use super::words::{Catalog, Language};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::plugin::<Settings>);
    let system = Language::of_system();
    app.insert_resource(Catalog::new(system, default()));
    let follow_language =
        move |settings: Res<Settings>, device: Res<DeviceInUse>, mut catalog: ResMut<Catalog>| {
            let wanted = settings.language.unwrap_or(system);
            if (catalog.language, catalog.device) != (wanted, device.0) {
                *catalog = Catalog::new(wanted, device.0);
            }
        };
    app.add_systems(Update, follow_language.in_set(Phase::Show));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The system's language when none is chosen.
    pub language: Option<Language>,
    /// Percent.
    pub volume: Within<0, 100>,
    pub muted: bool,
    pub reduced_motion: bool,
    pub fullscreen: bool,
    pub graphics: Graphics,
    /// The display's own rate when none is chosen.
    pub frame_cap: Option<FrameCap>,
}

/// Frames a second.
pub type FrameCap = Within<1, 1000>;

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: Within(70),
            muted: false,
            reduced_motion: false,
            fullscreen: false,
            graphics: Graphics::Auto,
            frame_cap: None,
        }
    }
}

impl Settings {
    /// How long an animation takes: no time under reduced motion.
    pub(super) fn motion(&self, duration: Duration) -> Duration {
        if self.reduced_motion { Duration::ZERO } else { duration }
    }
}

impl Stored for Settings {
    const NAME: &str = "settings";
    const KIND: StoreKind = StoreKind::Settings;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Graphics {
    /// Light under software rendering, otherwise full.
    Auto,
    Light,
    Full,
}

/// A number that is never outside `MIN..=MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Within<const MIN: u32, const MAX: u32>(u32);

impl<const MIN: u32, const MAX: u32> Within<MIN, MAX> {
    pub fn nearest(number: u32) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<u32> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        if (MIN..=MAX).contains(&number) {
            Ok(Self(number))
        } else {
            Err(format!("{number} is not between {MIN} and {MAX}"))
        }
    }
}

impl<const MIN: u32, const MAX: u32> Display for Within<MIN, MAX> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}
