//! Windows gives a console to a program that prints, even when it is started by a double-click.
//!
//! The manifest that `build.rs` embeds prevents that from Windows 11 24H2 on. Before that version
//! the console opens, and is closed here.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Leaves a console that no shell shares.
pub(super) fn close_if_unshared() {
    let mut processes = [0; 2];
    // SAFETY: the list has room for the two ids that are asked for, and neither call keeps it.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}
