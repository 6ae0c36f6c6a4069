welcome: <Mi dica|Dimmi>, che cosa <desidera>?
ask_count: Quante?
ask_time: Per che ora le <vuole>?
ready: "{count:pizza|pizze:feminine} alle {time}."
hours: Non chiudiamo mai.
