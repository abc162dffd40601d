//! The snake.
