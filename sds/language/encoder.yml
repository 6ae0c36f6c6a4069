# How turns are understood in a language that has no encoder.yml of its own. The keys are explained
# in docs/understanding.md. This model was trained on some 50 languages.
quick:
  model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  layers: [6, 10, 12]
  letters: 0.3
  least_fit: 0.36
accents: true
emergencies: {threshold: 0.65, cued_threshold: 0.5, near: 0.6}
