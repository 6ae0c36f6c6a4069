"""Corpora, training and the experiments of the paper. Talking needs none of this."""
