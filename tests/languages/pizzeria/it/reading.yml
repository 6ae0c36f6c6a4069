rules:
  - {time: "alle <{hour} e mezza>", offset: 30}
