//! Asks the system what its keys type. The engine tells that only of a key that is being pressed.

use fyrox::{
    gui::message::KeyCode, keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode,
    utils::translate_key_to_ui,
};

/// Every key that types is below this scan code, on each system.
const SCAN_CODES: u8 = 96;

/// Each key, with what it types with no modifier in the present layout. Empty if the system does
/// not say.
pub fn keyboard_layout() -> Vec<(KeyCode, char)> {
    let key = |(typed, scan_code): (Option<char>, u32)| match PhysicalKey::from_scancode(scan_code)
    {
        PhysicalKey::Code(code) => Some((translate_key_to_ui(code), typed?)),
        PhysicalKey::Unidentified(_) => None,
    };
    by_scan_code().into_iter().flatten().zip(0..).filter_map(key).collect()
}

/// Under Wayland this asks XWayland, which is given the same layout.
#[cfg(target_os = "linux")]
fn by_scan_code() -> Option<Vec<Option<char>>> {
    use x11rb::protocol::xproto::ConnectionExt;
    /// X's number for the key with scan code 0.
    const FIRST: u8 = 8;
    let (server, _) = x11rb::connect(None).ok()?;
    let map = server.get_keyboard_mapping(FIRST, SCAN_CODES).ok()?.reply().ok()?;
    let keys = map.keysyms.chunks(usize::from(map.keysyms_per_keycode).max(1));
    Some(keys.map(|symbols| xkeysym::Keysym::new(symbols[0]).key_char()).collect())
}

#[cfg(windows)]
fn by_scan_code() -> Option<Vec<Option<char>>> {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn MapVirtualKeyW(code: u32, kind: u32) -> u32;
    }
    const SCAN_CODE_TO_KEY: u32 = 1;
    const KEY_TO_CHARACTER: u32 = 2;
    let typed =
        |scan_code| MapVirtualKeyW(MapVirtualKeyW(scan_code, SCAN_CODE_TO_KEY), KEY_TO_CHARACTER);
    // The top bit marks a dead key.
    Some((0..SCAN_CODES.into()).map(|code| char::from_u32(typed(code) & 0xffff)).collect())
}

#[cfg(target_os = "macos")]
fn by_scan_code() -> Option<Vec<Option<char>>> {
    type Object = *const std::ffi::c_void;
    #[link(name = "Carbon", kind = "framework")]
    unsafe extern "C" {
        static kTISPropertyUnicodeKeyLayoutData: Object;
        fn TISCopyCurrentKeyboardLayoutInputSource() -> Object;
        fn TISGetInputSourceProperty(source: Object, key: Object) -> Object;
        fn CFDataGetBytePtr(data: Object) -> Object;
        fn CFRelease(object: Object);
        fn LMGetKbdType() -> u8;
        fn UCKeyTranslate(
            layout: Object,
            key: u16,
            action: u16,
            modifiers: u32,
            keyboard: u32,
            options: u32,
            dead_keys: &mut u32,
            room: usize,
            length: &mut usize,
            text: &mut u16,
        ) -> i32;
    }
    const FOR_DISPLAY: u16 = 3;
    const NO_DEAD_KEYS: u32 = 1;
    // SAFETY: Each object is checked for null, and the layout's data lives as long as its source.
    unsafe {
        let source = Some(TISCopyCurrentKeyboardLayoutInputSource()).filter(|it| !it.is_null())?;
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let typed = |key| {
            let (layout, keyboard, mut text) = (CFDataGetBytePtr(data), LMGetKbdType().into(), 0);
            UCKeyTranslate(
                layout,
                key,
                FOR_DISPLAY,
                0,
                keyboard,
                NO_DEAD_KEYS,
                &mut 0,
                1,
                &mut 0,
                &mut text,
            );
            char::from_u32(text.into())
        };
        let all = (!data.is_null()).then(|| (0..SCAN_CODES.into()).map(typed).collect());
        CFRelease(source);
        all
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn by_scan_code() -> Option<Vec<Option<char>>> {
    None
}
