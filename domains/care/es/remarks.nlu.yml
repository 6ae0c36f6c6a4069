# Model-written examples.
version: "3.1"
nlu:
  - intent: out_of_scope/how_long
    examples: |
      - una semana o así
      - dos o tres días
      - unos seis meses
      - hace ya un par de años
      - hace siglos
      - de toda la vida
      - desde la primavera
      - desde ayer
      - desde esta mañana
      - llevo así un mes
      - hace bastante
      - desde Navidad
      - poco tiempo
      - desde hoy
  - intent: out_of_scope/stories
    examples: |
      - no quiero problemas
      - no quiero meterme en líos
      - es el jueves
      - fue el lunes pasado
      - será en mayo
      - otro día será
      - y entonces me dijo que era culpa mía
      - dice que no es asunto mío
      - así que le dije lo que pensaba
      - dice que me lo devolverá
      - eso me cuentan
      - le han puesto el nombre de mi hermana
      - lo llamábamos Canelo
      - y luego se fueron todos
      - total, que al final no pasó nada
      - eso fue en el pueblo
      - ya se lo decía yo
  - intent: out_of_scope/amounts
    examples: |
      - dos cafés y un vaso de zumo
      - unos cuatro vasos
      - medio litro, quizá
      - un café al desayunar y una cerveza por la noche
      - una tostada por la mañana y sopa por la noche
      - solo un bocadillo y un yogur
      - un puré y algo de fruta
      - tres o cuatro tazas
      - una botella pequeña
