//! Whether the window is wide or tall, and the nodes that are laid out by that.

use bevy::prelude::*;

use crate::bindings::Device;
use crate::game::Phase;
use crate::game::input::DeviceInUse;

/// A window narrower than this for its height is tall.
const TALL_BELOW: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UiScale>();
    app.init_resource::<Shape>();
    app.add_systems(Update, (follow_window, lay_out).chain().in_set(Phase::Show));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// A panel stands beside the scene.
    #[default]
    Wide,
    /// A panel lies under the scene.
    Tall,
}

impl Shape {
    /// The scale at which the interface fits a window.
    fn fitting_scale(self, window: Vec2, device: Device) -> f32 {
        let leaving = |room: Vec2| (window / room).min_element();
        match self {
            // A phone on its side would be unreadable, so its panels scroll instead.
            Self::Wide if device == Device::Touch => {
                leaving(vec2(1000.0, 720.0)).max(leaving(vec2(1000.0, 510.0)).min(0.8))
            }
            Self::Wide => leaving(vec2(1000.0, 720.0)),
            // Words reach their usual size first, and only then is room made for two columns.
            Self::Tall => leaving(vec2(450.0, 800.0)).min(leaving(vec2(620.0, 900.0)).max(1.0)),
        }
    }
}

/// Whether the window is so small that the interface has shrunk to fit it.
pub fn is_small_window(scale: &UiScale) -> bool {
    scale.0 < 1.0
}

#[derive(Component)]
struct ByShape {
    wide: Node,
    tall: Node,
}

/// A node that is laid out as `wide`, but for what `tall` changes in a tall window.
pub fn by_shape(wide: Node, tall: impl FnOnce(Node) -> Node) -> impl Bundle {
    (wide.clone(), ByShape { tall: tall(wide.clone()), wide })
}

fn follow_window(
    window: Single<&Window>,
    mut shape: ResMut<Shape>,
    mut scale: ResMut<UiScale>,
    device: Res<DeviceInUse>,
) {
    let is_tall = window.width() < TALL_BELOW * window.height();
    shape.set_if_neq(if is_tall { Shape::Tall } else { Shape::Wide });
    // In steps, since each size of text is rasterised and kept.
    let fit = shape.fitting_scale(window.size(), device.0);
    let wanted = (fit * 10.0 + 0.01).floor().max(4.0) / 10.0;
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}

fn lay_out(shape: Res<Shape>, mut nodes: Query<(Ref<ByShape>, &mut Node)>) {
    for (layouts, mut node) in &mut nodes {
        if shape.is_changed() || layouts.is_added() {
            let layout = if *shape == Shape::Wide { &layouts.wide } else { &layouts.tall };
            *node = Node { display: node.display, ..layout.clone() };
        }
    }
}
