"""Inference problem sets in the XML of FraCaS and JSeM: reading, running and scoring them."""
