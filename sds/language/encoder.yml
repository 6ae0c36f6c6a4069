# How turns are understood in a language that has no encoder.yml of its own. The keys are explained
# in docs/understanding.md. This model was trained on some 50 languages.
quick:
  model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  layers: [6, 10, 12]
  letters: 0.2
  least_fit: 0.42
accents: true
emergencies:
  threshold: 0.6
  cued_threshold: 0.45
  near: 0.7
  also_from: [en]
  intent_examples: 2500
