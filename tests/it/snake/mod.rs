//! Tests of the snake.
