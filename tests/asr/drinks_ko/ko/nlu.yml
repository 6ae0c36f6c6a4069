version: "3.1"
nlu:
  - intent: order
    examples: |
      - [커피](drink) 주세요
      - [우유](drink) 주세요
      - [주스](drink) 주세요
