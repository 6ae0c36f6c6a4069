# See ../en/emergency.templates.yml.

emergency_chest:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Dolegliwości w klatce piersiowej mogą zagrażać życiu. Trzeba usiąść i odpoczywać, aż przyjdzie pomoc.
emergency_breathing:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Trudności z oddychaniem zagrażają życiu. Trzeba usiąść prosto i rozluźnić ciasne ubranie.
emergency_choking:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Kto się dławi, powinien mocno kaszleć. Jeśli nie może, trzeba go pochylić do przodu i mocno uderzyć między łopatki, do pięciu razy.
emergency_stroke:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}, nawet jeśli to minie. Takie objawy wymagają pilnej pomocy. Trzeba zapamiętać, kiedy się zaczęły. Nie wolno nic jeść ani pić.
emergency_seizure:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Nie wolno przytrzymywać tej osoby ani wkładać jej niczego do ust. Gdy drgawki ustaną, trzeba ułożyć ją na boku.
emergency_unresponsive:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Jeśli ta osoba nie oddycha normalnie, <proszę uciskać> mocno i szybko środek klatki piersiowej. Jeśli oddycha, <proszę ułożyć> ją na boku.
emergency_bleeding:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Jeśli jest rana, <proszę ucisnąć> ją mocno kawałkiem materiału i <nie puszczać>.
emergency_fall:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Kto jest ranny albo nie może wstać, powinien się nie ruszać i okryć czymś ciepłym, aż przyjdzie pomoc.
emergency_overdose:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}, nawet jeśli wszystko wydaje się w porządku. Nie wolno wywoływać wymiotów. <Proszę zachować> opakowanie dla ratowników.
emergency_allergy:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Jeśli jest pod ręką zastrzyk z adrenaliną, trzeba go od razu użyć.
emergency_suicide:
  act: Order
  urgent: true
  direct: <Proszę zadzwonić> teraz pod numer {emergency_number} i <powiedzieć> tam to samo, co mnie. Dobrze, że o tym rozmawiamy. Nikt nie powinien zostawać sam z takimi myślami, a pomoc jest możliwa. <Proszę poprosić> kogoś zaufanego, żeby przyszedł i został.
emergency_fire:
  act: Order
  urgent: true
  direct: Wszyscy muszą wyjść na zewnątrz. <Proszę natychmiast zadzwonić> pod numer {emergency_number}. <Proszę zamykać> za sobą drzwi i <nie wracać> do środka.
emergency_gas:
  act: Order
  urgent: true
  direct: Wszyscy muszą wyjść na świeże powietrze. <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Nie wolno niczego zapalać ani dotykać włączników.
emergency_burn:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number}. Oparzenie trzeba chłodzić pod bieżącą wodą przez dwadzieścia minut i niczym go nie smarować ani nie okładać.
emergency_danger:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number} i <wezwać> policję. Jeśli się da, <proszę się schronić> w bezpiecznym miejscu.
emergency_other:
  act: Order
  urgent: true
  direct: <Proszę natychmiast zadzwonić> pod numer {emergency_number} i <powiedzieć>, co się dzieje. Jeśli ktoś jest w pobliżu, <proszę go zawołać>.

emergency_reminder:
  act: Order
  direct: Jeśli pomoc nie jest jeszcze w drodze, <proszę zadzwonić> teraz pod numer {emergency_number} albo kogoś <zawołać>.
emergency_denied:
  act: Order
  direct: Jeśli to nieporozumienie, przepraszam. Jeśli jednak komuś coś grozi, <proszę zadzwonić> teraz pod numer {emergency_number}.

alarm_none: Ja nie mogę do nikogo zadzwonić.
alarm_raised: Alarm został wysłany, ale <proszę nie czekać> na odpowiedź.
alarm_trying: Próbuję wysłać alarm, ale <proszę nie czekać> na odpowiedź.
alarm_failed: Nie udało mi się wysłać alarmu, więc <proszę wezwać> pomoc samodzielnie.
