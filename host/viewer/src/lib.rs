//! Draws traces and results as one HTML file.
