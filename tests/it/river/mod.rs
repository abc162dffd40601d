//! Tests of the river.
