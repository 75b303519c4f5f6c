"""Labels results on real text, fits `confidence` and `salience`, and has a sample judged."""
