//! Events as the window library gives them, from other people's devices and systems.

use everspawn_app::WindowInput;
use fyrox::{
    dpi::PhysicalPosition,
    event::{DeviceEvent, DeviceId, Event, MouseScrollDelta, TouchPhase, WindowEvent},
    gui::message::OsEvent,
    window::WindowId,
};
use tests::Session;

fn in_window(event: WindowEvent) -> Event<()> {
    Event::WindowEvent { window_id: WindowId::dummy(), event }
}

fn report(session: &mut Session, delta: (f64, f64)) {
    let event = DeviceEvent::MouseMotion { delta };
    session.raw(Event::DeviceEvent { device_id: DeviceId::dummy(), event });
}

#[test]
fn a_pointer_that_reports_where_it_is_turns_the_view_as_a_mouse_does() {
    let [mouse, tablet] = [false, true].map(|is_absolute| {
        let mut session = Session::level("city");
        for step in 0..=40 {
            let position =
                PhysicalPosition::new(400.0 + f64::from((step - 20).max(0)) * 5.0, 300.0);
            let motion = (if step > 20 { 5.0 } else { 0.0 }, 0.0);
            report(&mut session, if is_absolute { (position.x * 40.0, 16_000.0) } else { motion });
            session.raw(in_window(WindowEvent::CursorMoved {
                device_id: DeviceId::dummy(),
                position,
            }));
            session.stage.tick();
        }
        session.stage.state().frame.gaze
    });
    assert!(mouse.norm() > 0.2 && (mouse - tablet).norm() < 1e-4, "{mouse} and {tablet}");
}

#[test]
fn a_touchpads_pixels_are_not_notches() {
    let wheel = |delta| {
        let (device_id, phase) = (DeviceId::dummy(), TouchPhase::Moved);
        match WindowInput::of(&in_window(WindowEvent::MouseWheel { device_id, delta, phase })) {
            Some(WindowInput::Os(OsEvent::MouseWheel(_, up))) => up,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(wheel(MouseScrollDelta::LineDelta(0.0, 2.0)), 2.0);
    assert_eq!(wheel(MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, 100.0))), 2.0);
}

#[test]
fn cmd_q_waits_for_the_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::quiet_farm(Some(folder.path()));
    session.stage.change(|level, _| {
        level.world.storage.set_aside("Coin", 77);
        level.world.storage.settle();
    });
    session.raw(Event::LoopExiting);
    // macOS ends the process here, and drops nothing.
    let saved = std::fs::read_to_string(folder.path().join("profile.xml")).unwrap();
    assert!(saved.contains("\"77\""), "{saved}");
}
