"""The markup, styles and scripts of the HTML reports."""
