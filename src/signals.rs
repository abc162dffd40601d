//! Requests to stop that come from outside the program.

/// Calls `handler`, on a thread of its own, for Ctrl-C, a hang-up or a plain `kill`.
///
/// A signal that the program was started ignoring, as under `nohup`, stays ignored.
pub(crate) fn on_stop_request(handler: impl FnMut() + Send + 'static) -> Result<(), ctrlc::Error> {
    #[cfg(unix)]
    let ignored = [libc::SIGHUP, libc::SIGINT].map(|signal| (signal, ignore(signal)));
    ctrlc::set_handler(handler)?;
    #[cfg(unix)]
    for (signal, was_ignored) in ignored {
        if was_ignored {
            ignore(signal);
        }
    }
    Ok(())
}

/// Ignores a signal from now on, and says whether it was ignored already.
#[cfg(unix)]
fn ignore(signal: libc::c_int) -> bool {
    // SAFETY: `SIG_IGN` installs no code, and both signals may be ignored.
    unsafe { libc::signal(signal, libc::SIG_IGN) == libc::SIG_IGN }
}
