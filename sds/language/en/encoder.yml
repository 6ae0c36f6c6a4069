# How English turns are understood. The keys are explained in docs/understanding.md.
quick:
  model: Xenova/all-MiniLM-L6-v2
  export: onnx/model_quantized.onnx
  least_fit: 0.37
fine:
  model: sentence-transformers/all-mpnet-base-v2
  layers: [6, 10, 12]  # the last layer knows the topic; earlier ones keep the wording
  least_fit: 0.44
emergencies: {threshold: 0.65, cued_threshold: 0.5, near: 0.6}
