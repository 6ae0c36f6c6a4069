# See ../en/words.yml. A Turkish answer often just repeats the question's verb.
weak_yes:
  - (sadece|yalnız|) (bir|iki|üç|birkaç|bir iki) (kez|kere|defa|sefer) (oldu|)
  - (sürekli|devamlı|her gün|çoğu gün|çoğu zaman|ara sıra|arada bir|arada|zaman zaman|genelde|genellikle) (oluyor|)
  - (biraz|çok|epey|bayağı|hafif|bazen|ara sıra|) (kuru|kuruyor|kupkuru|dönüyor|öksürüyor|öksürüyorum|zayıfladı|zayıfladım)
weak_no:
  - (hiç|pek|) (düşmedim|düşmedi|dönmüyor|kurumuyor|öksürmüyor|öksürmüyorum|zayıflamadı|zayıflamadım|geçmiyor)
  - (hiç|pek|) (kuru|şiddetli|dalgın|yerde) (değil|değilim)
  - (ateşim|ateşi|yaram|yarası|yara|ağrım|ağrısı|öyle bir şey) yok
middle:
  - (hiç|pek|) (bakmadım|sormadım|dikkat etmedim|fark etmedim|düşünmedim|kontrol etmedim)
