//! The date that the dailies go by.

/// The year, month and day where the player is.
pub(super) fn today() -> (u16, u8, u8) {
    let date = jiff::ZonedDateTime::now().date();
    (date.year().unsigned_abs(), date.month().unsigned_abs(), date.day().unsigned_abs())
}
