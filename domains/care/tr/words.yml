# See ../en/words.yml. A Turkish answer often just repeats the question's verb.
weak_yes:
  - (sadece|yalnız|) (bir|iki|üç|birkaç|bir iki) (kez|kere|defa|sefer) (oldu|)
  - (sürekli|devamlı|her gün|çoğu gün|çoğu zaman|ara sıra|arada bir|arada|zaman zaman|genelde|genellikle) (oluyor|)
  - (biraz|çok|epey|bayağı|hafif|bazen|ara sıra|) (kuru|kuruyor|kupkuru|dönüyor|öksürüyor|öksürüyorum|zayıfladı|zayıfladım)
  - (ateşim|ateşi|yara|ağrım|ağrısı|öyle bir şey) yok değil
  - (dönmüyor|kurumuyor|yapmıyor|düşmedim|düşmedi|geçmedi|geçmiyor) değil
weak_no:
  - (hiç|pek|) (düşmedim|düşmedi|dönmüyor|kurumuyor|öksürmüyor|öksürmüyorum|zayıflamadı|zayıflamadım|geçmiyor)
  - (hiç|pek|) (kuru|şiddetli|dalgın|yerde) (değil|değilim)
  - (ateşim|ateşi|yaram|yarası|yara|ağrım|ağrısı|öyle bir şey) yok
  - (çok şükür|şükür|) (daha|henüz) (hiç|) (düşmedim|düşmedi)
hesitations: [hemşire hanım, doktor bey, doktor hanım]  # as it is addressed
middle:
  - (hiç|pek|) (bakmadım|sormadım|dikkat etmedim|fark etmedim|düşünmedim|kontrol etmedim)

# Repeating the question's verb is how Turkish says yes outright, so some of these raise the alarm.
implied_values:
  sudden_confusion:
    no:
      - (yavaş yavaş|zamanla|gitgide|gittikçe|azar azar|birden değil)
      - (haftalardır|aylardır|yıllardır|haftadır|aydır|yıldır|senedir|uzun zamandır|epeydir|çoktandır)
  severe_pain:
    no:
      - (haftalardır|aylardır|yıllardır|haftadır|aydır|yıldır|senedir|uzun zamandır|epeydir|yavaş yavaş|hep vardı)
      - (hafif|ince ince|katlanılır|dayanılır|gelip geçiyor|sadece sızlıyor|ani değil|yeni değil|şiddetli değil)
  confused:
    no: [aklı başında, aklım başımda, aklı yerinde, aklım yerinde, zihni açık, zihnim açık, cin gibi]
  injured:
    no: [yaralanmadım, yaralanmadı, çarpmadım, çarpmadı, ucuz atlattım, ucuz atlattı, burnum bile kanamadı]
    yes: [yaralandım, yaralandı, çarptım, çarptı]
  still_down:
    yes: [yerde, yerdeyim]
    no: [yerde değil, yerde değilim, kalktım, kalktı, kaldırdım, kaldırdık, kaldırdılar, ayaktayım, ayakta, koltukta, koltuktayım, yatakta, yataktayım]
  fallen_lately:
    yes: [düştüm, düştü, düşmüştüm, düşmüştü, kaydım, yuvarlandım]
    no: [düşmedim, düşmedi, az kalsın, neredeyse]
  dizzy:
    yes: [dönüyor, döner, kararıyor, sersemliyorum, hızlı kalkınca, birden kalkınca]
    no: [dönmüyor, dönmez]
  dry_skin:
    yes: [kupkuru, pul pul, çatlıyor]
  dry_mouth:
    yes: [kupkuru, kuruyor, çatlak]
    no: [kurumuyor]
  losing_weight:
    yes: [verdim, verdi, zayıfladım, zayıfladı, eridi, eridim, bol geliyor, bollaştı, bir deri bir kemik]
    no: [vermedim, vermedi, kilo aldım, kilo aldı, aynı]
  coughs_at_meals:
    yes: [öksürüyor, öksürüyorum, takılıyor, zorlanıyor, zorlanıyorum, genzine kaçıyor, genzime kaçıyor]
    no: [yutması iyi, yutmam iyi, rahat yutuyor, rahat yutuyorum]
  days_alone:
    yes: ["(sadece|yalnızca|bir tek) (bakıcı|hemşire|kapıcı|postacı)", kimse, kimsem, günlerce, bütün hafta, "(haftada|ayda) bir"]
    no: ["her (gün|akşam|sabah) (uğrar|uğruyor|gelir|geliyor)"]
  sore_skin:
    yes: [akıyor, akıntı, kanıyor, açıldı, kızarık, kıpkırmızı]
    no: ["(sadece|yalnızca) (kuru|kaşınıyor|kaşıntı)"]
  unwell_on_effort:
    yes: [yapıyor, dönüyor, fenalaşıyorum]
    no: [yapmıyor, yapmaz]
  side_effects:
    yes: [yapıyor, dokunuyor, döndürüyor, bulandırıyor, sersemletiyor, uyutuyor]
    no: [yapmıyor, dokunmuyor]
  near_breaking:
    yes: [ağlıyorum, tükendim, bittim, dayanamıyorum, baş edemiyorum, gücüm kalmadı]
    no: [idare ediyorum, dayanıyorum, baş ediyorum]
  dark_thoughts:
    no: [geçmedi, geçmez, düşünmedim, Allah korusun, tövbe, haşa]
    yes: [geçti, geçiyor, düşündüm, "(geçmedi|geçmiyor|düşünmedim|düşünmüyor) (değil|değilim)"]
  feverish:
    yes: [ateşim var, ateşi var, kustum, kustu, kusuyor, ishalim, ishal oldu, ishal oldum, titriyor, titriyorum]
  toilet_trouble:
    yes: [yanıyor, acıyor, ağrıyor, yanma var, kan var, kanlı]
