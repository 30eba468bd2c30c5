//! Turns of grids and discs.
