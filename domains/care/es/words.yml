# See en/words.yml.
weak_yes:
  - (solo|) (una vez|dos veces|un par de veces|varias veces|alguna vez|algunas veces|dos o tres veces|una o dos veces)
  - (todo el tiempo|casi siempre|casi todos los días|todos los días|de vez en cuando|a ratos|normalmente)
  - (muchas veces|un montón|ligeramente|un pelín|horrores|muy seca)
# A symptom that is denied by name.
no:
  - no (tengo|tiene|he tenido|ha tenido|hay) (nada de|) (fiebre|dolor|sangre|mareos|vómitos|diarrea|heridas|nada)
  - no (me mareo|se marea|me cuesta|le cuesta|me he caído|se ha caído|me caí|se cayó)
  - no (me he hecho|se ha hecho|me hice|se hizo) (nada|daño)
  - no (he|ha) (adelgazado|perdido peso|notado nada)
middle:
  - (no|nunca) (me he fijado|me fijé|me he dado cuenta)
  - (no|nunca) (se|) lo he (mirado|comprobado|preguntado|pensado)
