//! What the game asks of the page, and what the page has to tell it.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::host;
use crate::game::file_requests::{FileChosen, FileRequest};
use crate::game::link::Link;
use crate::game::notices::Notices;
use crate::game::settings::Settings;
use crate::game::sharing::ShareRequest;
use crate::game::{Busy, Phase};

pub(super) fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = Closure::<dyn Fn()>::new(move || {
        // This fails only once the game has ended.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    host::listen(wake.into_js_value());
    // A page may fill the screen only when it is asked to.
    app.world_mut().resource_mut::<Settings>().fullscreen = false;
    app.add_message::<ShareRequest>();
    app.add_systems(Update, serve_page.in_set(Phase::Listen));
    app.add_systems(Update, share.run_if(on_message::<ShareRequest>).in_set(Phase::Input));
    app.add_systems(Update, follow_fullscreen.in_set(Phase::Show));
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum PageEvent {
    Chosen(PathBuf),
    Dropped(PathBuf),
    Copied(String),
    Fullscreen(bool),
}

fn serve_page(
    mut requests: MessageReader<FileRequest>,
    mut chosen: MessageWriter<FileChosen>,
    mut drops: MessageWriter<FileDragAndDrop>,
    mut busy: MessageWriter<Busy>,
    mut notices: ResMut<Notices>,
    mut settings: ResMut<Settings>,
    mut asked: Local<Option<FileRequest>>,
    window: Single<Entity, With<Window>>,
) {
    for &request in requests.read() {
        if let Some(name) = request.name_to_save() {
            chosen.write(FileChosen { request, path: name.into() });
        } else {
            *asked = Some(request);
            host::choose_file();
        }
    }
    for event in std::iter::from_fn(host::next_event) {
        busy.write(Busy);
        match serde_json::from_str(&event).expect("the page's events are known") {
            PageEvent::Chosen(path) => {
                chosen.write_batch(asked.take().map(|request| FileChosen { request, path }));
            }
            PageEvent::Dropped(path_buf) => {
                drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf });
            }
            PageEvent::Copied(link) => notices.post(say!("notice-copied", link = link)),
            PageEvent::Fullscreen(is_on) => settings.fullscreen = is_on,
        }
    }
}

fn share(world: &mut World) {
    match Link::of(world) {
        Some(link) => host::copy_link(&link.to_string()),
        None => world.resource_mut::<Notices>().post(say!("notice-no-link")),
    }
}

fn follow_fullscreen(settings: Res<Settings>, mut was_wanted: Local<bool>) {
    if std::mem::replace(&mut *was_wanted, settings.fullscreen) != settings.fullscreen {
        host::set_fullscreen(settings.fullscreen);
    }
}
