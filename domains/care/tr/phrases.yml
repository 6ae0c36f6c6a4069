# See ../en/phrases.yml. Turkish shows the speaker in a suffix ("ağrıyor" but "dizim ağrıyor"), and
# "o" is he and she alike, so a pronoun alone leaves the talk with the person last named.

bystander:
  - (kızım|oğlum|eşim|kocam|karım|ablam|doktor\w*)(?= .*(mem|mam)\w* (söyl|ist|için)\w+)
  - \w+ (diyor|dedi|der) ki
  - (rahmetli )?\w+ (öldü\w*|öleli|vefat \w+|rahmetli ol\w+|taşındı\w*|gideli|gittiğinden beri|uzakta\w*)
  - rahmetli \w+
  - \w+ (çok )?(özl[eü]\w+|kaybet\w+|kaybed\w+)(?<=m)
  - (oğlum|kızım) (beni |bana )?(hiç |pek )?(aramıyor|gelmiyor|uğramıyor|sormuyor)
  - (kızım|oğlum)(?=\W*$)|^(kızım|oğlum)(?=,)  # how the old address the young
speaker:
  - ben|benim|bende|kendim\w*
  - \w+(yorum|yordum)|\w{2,}[dt][ıiuü]m|\w+(mışım|mişim|muşum|müşüm)|\w+(malıyım|meliyim)
  - (yalnız|üzgün|yorgun|kabız|hasta|mutsuz|unutkan|hâlsiz|halsiz|rahatsız|endişeli|değil)y?[ıiuü]m
  - (diz|bel|baş|sırt|karn|boyn|omz|cild|ağz|iştah|ilac|hap|diş|göz|el|moral|can|iç|ateş|tansiyon)(l[ae]r)?[ıiuü]m\w{0,3}
  - (uyku|ağrı|kalça|mide|hafıza|denge)m\w{0,3}|(bacak|ayak|ilaç|eklem)l[ae]r[ıi]m\w{0,3}
framing:
  - (ben|benim)(?= (\w+ )?$)
  - (düşünüyorum|sanıyorum|korkuyorum|endişeleniyorum|endişeliyim|kaygılanıyorum|merak ediyorum|şüpheleniyorum)
  - (fark ettim|duydum|okudum|gördüm|buldum|uğradım|gittim|baktım|bakıyorum|sordum|söyledim|dedim|verdim|bilmiyorum|istiyorum|istedim|denedim)
  - (ne|nasıl) (\w+ )?\w+(malıyım|meliyim)

person.father: ['babam\w*', 'babacığım\w*', 'kayınpederim\w*']
person.mother: ['annem\w*', anam, 'anneciğim\w*', 'kayınvalidem\w*', 'kaynanam\w*']
person.husband: ['kocam(ı|a|ın|da|dan|la)?', 'beyim\w*', bizim bey]
person.wife: ['karım\w*', 'hanımım\w*', bizim hanım]
person.brother: ['ağabeyim\w*', 'abim\w*', '(?<!kız )kardeşim\w*']
person.sister: ['ablam\w*', 'kız kardeşim\w*']
person.son: ['oğlum\w*']
person.daughter: ['kızım\w*']
person.grandfather: ['dedem\w*', 'büyükbabam\w*']
person.grandmother: ['ninem\w*', 'anneannem\w*', 'babaannem\w*', 'büyükannem\w*']
person.uncle: ['amcam\w*', 'dayım\w*']
person.aunt: ['teyzem\w*', 'halam\w*']
person.partner: ['eşim\w*']
person.friend: ['arkadaşım\w*']
person.neighbour: ['komşum\w*', 'sakinimiz\w*', sakinlerimizden]
person.man: ['beyefendi\w*', yaşlı adam, amca]
person.woman: ['hanımefendi\w*', yaşlı kadın, teyze]
person.someone:
  - onun|onu|ona|kendisi\w*
  - (iç|ye|uyu|uyuya|yıkan|konuş|hatırla|tanı)m[ıiu]yor|unutuyor|düşüyor|öksürüyor|kusuyor|ağlıyor|zayıfladı

denial:
  - (\w+ ){1,2}(yok|değil\w*|olmadı|olmuyor)
  - (ver|söyle|gönder|öde)medim
  - (\w+ ){1,3}(önle\w+|engelle\w+)
  - (az kalsın|neredeyse) düş\w+
yes.lasting:
  - hafta\w*|ay(dır|lardır|lar)?|yıl\w*|sene\w*|uzun (zaman|süre)\w*|çoktan\w*|hep|epeydir|ne zamandır|oldum olası
  - (bayramdan|ramazandan|yazdan|kıştan|bahardan|yılbaşından) beri
no.lasting:
  - bugün\w*|dün(den)?|bu sabah\w*|sabahtan|bu gece|saattir|dakikadır|(bir|iki|birkaç) (gün|gece)\w*
yes.fallen_lately:
  - düş(tüm|tü|müş\w*|üyor|üyorum)|düşüp dur\w+
yes.dizzy:
  - baş\w* (\w+ )?dönüyor|baş dönme\w+|sersem\w*|gözüm kararıyor
yes.losing_weight:
  - kilo (ver|kaybe[dt])(iyor\w*|di\w*|ti\w*|miş\w*)|zayıfl(adı\w*|ıyor\w*|amış\w*)|bol geliyor|bir deri bir kemik
  - üstünden (düşüyor|dökülüyor)|iğne ipliğe
yes.coughs_at_meals:
  - yut(amıyor\w*|makta zorlan\w+|ma güçlüğü)|zor yut\w+|(yerken|içerken) öksürüyor\w*
yes.sore_skin:
  - yara(sı|m|lar\w*)?|kızarıklık|akıntı\w*
words.pressure:
  - (yatak|bası) yara\w+|topu[kğ]\w*|kuyruk sokumu\w*|yatalak|yatmaktan
yes.days_alone:
  - bütün hafta|günlerce|günlerdir|bütün gün (tek başı\w+|yalnız\w*)
yes.side_effects:
  - dokunuyor|(baş\w+ döndürüyor|mide\w+ bulandırıyor|sersem ediyor|uyku yapıyor)
yes.toilet_trouble:
  - yanıyor|yanma|kan|kanlı|acıyor|ağrıyor|iltihab?\w*|enfeksiyon\w*
yes.feverish:
  - ateş(im|i|lendi\w*|li)?|kus(uyor\w*|tu\w*|ma)|ishal\w*
no.still_down:
  - kalk(tım|tı|abildim|abildi|mış)|kaldırdı\w*|ayakta(yım)?
words.how_long:
  - (\w+ )?(gündür|haftadır|aydır|yıldır|senedir)|günlerdir|haftalardır|aylardır|yıllardır|\w+[dt][ae]n beri
words.daily_drinks:
  - (\d|bir|iki|üç|dört|beş|altı|yarım|birkaç)( \w+)? (bardak|fincan|litre)\w*
words.lapses:
  - isimler\w*|adlar\w*|kelimeler\w*|randevular\w*|aynı (şeyi|soruyu)
  - açık bırak\w+|yolunu (bulam|şaşır)\w+
words.medicine_trouble:
  - unut\w+|karıştır\w+|şaşır\w+|yut\w+|tükür\w+|reddet\w+|reddediyor|içmiyor
words.pain_site:
  - (bel|sırt|boyn|omz|omuz|kol|dirse[kğ]|bile[kğ]|el|parma[kğ]|baca[kğ]|diz|aya[kğ]|eklem|kula[kğ]|göz|diş|baş|karn|boğaz)(l[ae]r)?([ıiuü][mn]?([dt]?[ae])?)?
  - (kalça|mide)\w*|her (yer|yan|taraf)\w+

too_cold:
  - üşü(yor\w*|dü\w*)|don(uyor\w*|du\w*)|soğu[kğ]\w*(?! değil)|serin(?! kal)|buz|cereyan\w*|titriyor\w*|ayaz
  - ısın[a]?m[ıa]\w+|daha sıcak ol\w+|sıcak değil
  - esiyor|üfürüyor|buzhane|(kombiyi|sobayı) (yakamıyor|açamıyor)\w*
too_hot:
  - sıca[kğ]\w*|bunal\w+|havasız|piş(tim|iyorum)|fırın|hamam|terl\w+|serinle\w+|serin kal\w+

question:
  - .*\b(m[ıiuü](y[ıiuü][mz]|s[ıiuü]n([ıiuü]z)?|d[ıiuü]r)?|ne|neler|nasıl|neden|niye|hangi\w*|kaç|kim\w*|nere\w+)

body:
  - ağrı\w*|acıyor|sancı\w*|sızl\w+|hasta(yım)?|rahatsız\w*|dönüyor|bayıl(dım|acak\w*)|uyuş\w+|şiş(ti|lik|miş)|kan|kanı?yor|kanama\w*
  - tuvalet\w*|bağırsa\w+|döküntü\w*|cil[td]\w*|yara(m|sı)?|h[âa]lsiz\w*|öksür\w+
  - nefes\w*|göğs\w+|kalbim\w*|mide\w*|boğaz[ıi]\w*|hap(lar)?[ıi]?\w?|ila[çc]\w*|düştüm?|tuhaf oldum
  - (belim|sırtım|boynum|omzum|kolum|kalçam|bacağım|dizim|dizlerim|ayağım|karnım)\w{0,3}
sorrow:
  - üz(gün|ül)\w+|özl[eü]\w+|vefat|rahmetli|kaybet\w+|yalnız(ım|dım)|ağl[aı]\w+|korkunç|berbat|acı
  - zor\w*|yazık|nefret|kork\w+|(gelmi|aramı|uğramı)yor\w*|kimse\w*
  - mezar\w*|kabr[ie]\w*|kabir\w*|cenaze\w*|mevli[td]\w*
joy:
  - güzel\w*|harika\w*|şahane\w*|nefis\w*|lezzetli\w*|mutlu(yum|yduk|ydum)?|gurur\w*|keyifli\w*|eğlen\w+
  - sev(erim|erdim|iyorum|diğim|indim)|bayılırım|iple çekiyorum|dört gözle

introduction:
  - (?:benim )?(?:ad[ıi]m|ismim)(?! (?:ne|o|bu|değil)\b)
  - bana(?= (?:\w+ ){1,2}(?:de|deyin|der|derler|diye\w*)\b)
  - ben(?= (?-i:[A-ZÇĞİÖŞÜ])| \w+[.!]?$)
end_of_name:
  - ve|ama|bu arada|lütfen|aslında|evladım|yavrum|canım|değil|yok|hayır|hiç|benim|ben|sen|senin
  - de|deyin|der|derler|diye\w*|ne|neden|niye|evet|tamam|sağ|teşekkür\w*|pardon|boş|söyle\w+|istemiyorum
title: [Dr, Prof, Av]

worse:
  - kötüleş\w+|daha (da )?kötü|arttı|birden\w*|aniden|şimdi|bugün|bu (gece|sabah)|yine|şiddetli|dayanılmaz|korkunç
  - dayanamıyor\w*|baş edemiyor\w*|bulanık|dalgın|umutsuz\w*|anlamı yok
