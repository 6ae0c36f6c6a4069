# See ../en/emergency.yml. Turkish denies, supposes and dates a sign with a suffix on the verb that
# ends the clause, so a pattern names a stem and then the endings that assert it: <yor>, <di>, <mis>.
# Turns are also typed without Turkish letters, where "ölüyorum" (I am dying) is "oluyorum" (I am
# becoming): such words count only where the other reading makes no sense.
version: 1

spellings: {
  alamıyom: alamıyorum, kalkamıyom: kalkamıyorum, ölüyom: ölüyorum, istiyom: istiyorum,
  istemiyom: istemiyorum, ağrıyo: ağrıyor, sıkışıyo: sıkışıyor, kanıyo: kanıyor, yanıyo: yanıyor,
  kokuyo: kokuyor, alamıyo: alamıyor, almıyo: almıyor, uyanmıyo: uyanmıyor, durmuyo: durmuyor,
  boğuluyo: boğuluyor, göğüsüm: göğsüm, göğüsümde: göğsümde, bi: bir, bişey: bir şey,
  birşey: bir şey, ambülans: ambulans, cankurtaran: ambulans, doğalgaz: gaz, hâlâ: hala,
  ee: "", eee: "", ıı: "", ııı: "",
}

words:
  start: ^|(?<=, )|(?<=ve )|(?<=ama )|(?<=ah )|(?<=ay )|(?<=lütfen )
  end: (?=$| (,|ve |ama |lütfen|galiba|sanırım|herhalde|evladım|kızım|oğlum|yardım))
  gap: ((?!(değil|yok|ama) )[^ |]+ ){0,3}
  yor: "[ıiuü]?yor(um|uz|sun|sunuz|lar|muş|du|dum)?"
  di: "[dt][ıiuü](m|k|l[ae]r)?"
  mis: m[ıiuü]ş([ıiuü]m|l[ae]r|t[ıiuü]r)?
  happened: <di>|<mis>
  happens: <yor>|<di>|<mis>
  unable: y?[ae]m([ıi]yor\w*|[ae]d[ıi]\w*|[ae]z (oldu|hale)\w*)
  fails: m[ıiuü]yor\w*|m[ae]d[ıi]\w*|y?[ae]m([ıi]yor|[ae]d[ıi])\w*
  # What follows a noun to deny it.
  absent: yok\w*|değil\w*|olmadı|olmuyor|geçti|kalmadı
  chest: göğs\w+|göğüs\w*|iman tahta\w+|döş[üu]\w*
  heart: kalb[ie]\w*|kalp
  ache: |-
    ağr(ı|ılar|ısı|ım|ıları\w*|<happens>)|acı<yor>|sancı\w*|sıkış(ma\w*|<happens>|tır<yor>)|daral(ma|<happens>)|
    baskı\w*|ağırlık|yan(ma|ıyor)|bat(ma|ıyor)|saplan\w+|ezil<yor>
  pills: |-
    hap\w*|ila[cç]\w*|tablet\w*|ağrı kesici\w*|parol\w*|parasetamol\w*|aspirin\w*|insülin\w*|
    antidepresan\w*|morfin\w*|kan sulandırıcı\w*
  took: (iç|yut|al|ver|vur|yap)(<happened>|[ıiuü]ver<di>)
  fell: düş(<happened>|üp|erken|ünce)|kayıp|kaydı[mk]?|yuvarlan(<happened>|ıp)|kapaklan\w+|devril<happened>
  limb: kol(u|um|unu|umu|unda|umda)|bacağ\w+|taraf\w+|yan(ı|ım|ını|ımı)|yüz(ü|üm|ünün|ümün)|el(i|im|ini|imi)
  bone: kalça\w*|bacağ\w+|kol(u\w*)?|bileğ\w+|boyn\w+|omz\w+|kaburga\w*|kemiğ\w+|ayağ\w+|bel(i|im|imi|ini)
  home: ev(im|imiz)?|mutfak|oda(m|sı)?|bina|apartman|koridor|vagon|tren|perde\w*|yatak|yorgan|çatı|salon|halı|tava
  self: kendi(mi|ni|me|ne|sini|sine)
  own_hand: <self>|canı[mn]a kıy|intihar|son ver|uyanma(sam|m)|cesaretimi topla
  sign: |-
    (<chest> )?(\w+ )?(ağrı(m|sı|lar\w*)?|sıkışma|baskı|sancı\w*)|nefes darlığı\w*|kanama\w*|kan|felç|inme|
    kalp krizi|nöbet|sara|baygın\w*|yangın\w*|duman|gaz (kokusu|kaçağı)|acil( bir)?( durum)?|
    ambulans\w*( gerek| lüzum)?|kırık\w*|yaralı|intihar( düşünce\w+| niyeti\w*)?|bilinç kaybı
  long_ago: |-
    (\w+ )?(yıl|sene|ay|hafta)(l[ae]r)? (önce|evvel)|geçen (yıl|sene|ay|hafta|kış|yaz|bahar|bayram|ramazan)\w*|
    (19|20)\d\d('\w+| (yılı|senesi)nd[ae])|gençken|gençliği\w+|çocukken|küçükken|çocukluğu\w+|askerde|askerdeyken|
    eskiden|vaktiyle|zamanında|bir keresinde|o zamanlar|\w+ yaşında(yken)
  then: (?!(şimdi|ama|bugün|yine|gene|hala|beri|demin|şu|bu|aynı\w*|tekrar|fakat|az) )[\w']+

joints: ve|ama|fakat|çünkü|ancak|yani|neyse|bu arada|bir de|lütfen|aslında|pardon

yes: |-
  ((ah|şey|valla|maalesef) (, )?)?(evet|he|biraz|bazen|galiba|sanırım|ara sıra|(var|oluyor|öyle)<end>)(?! (hayır|yok|değil))

set_aside:
  # Idioms
  - |-
    (hap|ilaç)lar\w* (, )?(o kadar|çok|iyice) (çoğaldı|arttı)( ki)?
  - |-
    (duvar|cam)lar (titr|salla|zangırd)\w+|öyle horl\w+
  - |-
    yüreği\w* (ağzı\w+ gel|hopla)\w+|(korkudan|az kalsın|neredeyse) kalbim duracaktı|
    (ayak|diz|bel|ayakkabı|sıcak|romatizma|merdiven|fiyat)\w* beni (öldür|bitir|mahved)\w+
  - |-
    gözü\w* kırp(madı|amadı|mıyor|amıyor)\w*|dili\w* damağı\w* (kuru|yapış)\w+|dilimin ucunda
  - |-
    (açlıktan|susuzluktan|sıkıntıdan|meraktan|gülmekten|yorgunluktan|uykusuzluktan|utançtan|utancımdan|
    sevinçten|korkudan|heyecandan|can sıkıntısından|işten|kahkahadan) (<then> ){0,2}?(öl|bayıl|geber|boğul|kırıl|katıl|nefes al|nefesim kesil)\w+|
    (öldüm|bayıldım|nefesim kesildi) (sevinçten|gülmekten|heyecandan|meraktan)|(sıcak\w*|soğuk\w*|ağrı\w*|fiyatlar|merdivenler|işler|stres) beni öldürecek|
    sıcaktan (öl\w+|yan\w+|boğul\w+|bayılacağım)|gülmekten (<then> ){0,3}ağr\w+
  - |-
    (az kalsın|az daha|neredeyse|nerdeyse) (<then> ){0,3}?\w+(yordu|[ae]c[ae]kt[ıi])m?|
    (kalp krizi|felç) (geçirt\w+|geçirecek\w+)|(yüreğime|kalbime) in(di|iyordu|ecekti)
  - |-
    (?<!orada )(?<!burada )(?<!banyoda )(?<!mutfakta )(?<!bahçede )(?<!odada )(?<!yolda )(?<!sofrada )(?<!tuvalette )(?<!salonda )
    (?!(hava|bir|sonra|oda|banyo|hasta|sabah|amca|baba|anne|dede|teyze|koca|burada|yine|gene) )
    \w+(l[ae]r[ıi]?n?[ae]|[ıiuü][mn][ae]|y[ae]) (çok )?bayıl(dım|dık|ıyor\w*)|bayılır\w*|imam bayıldı
  - |-
    (trafi[kğ]\w*|ulaşım|hayat|seferler|yollar|şehir) (\w+ )?felç\w*( ol\w+)?|(işe|işlere|borca|hediyeye|lafa|gözyaşlarına|öpücüğe) boğ\w+|
    (içim|yüreğim|ciğerim|kalbim) (kan ağl|yan|parçalan|sızl)\w+|kalbim\w? (\w+ )?kır\w+|göğsüm\w? kabar\w+|
    göğüs ger\w+|göğsümü gere gere|tavuk göğs\w+|kan ter içinde|kanım (dondu|ısındı|kaynadı)|kan beynime \w+
  - |-
    nefes(imi|ini)? kes(en|ici)|rahat bir nefes|nefes al(acak|maya) (vak|fırsat|zaman)\w+|burnu[mn]dan (\w+ )?nefes \w+|
    (işten|işlerden|yoğunluktan) (\w+ ){0,2}(nefes|baş\w+ kaldır)\w*( \w+)?
  - |-
    (fiyat\w*|tansiyon\w*|ateşi\w*|şekeri\w*(?! ([1-5]\d|otuz|kırk|elli|çok))|dolar|kar|yağmur|cemre\w*|hat|telefon\w*|çene\w*|yolu\w*|aklı\w+|uyku\w*|
    yorgun|bitkin|hasta|sıcaklık|gözlüğüm|bastonum|kumanda|kaşık|çatal|bardak|tarağım|mendilim|kitabım|hapım|
    dolgum|yaprak\w*|derde|gözden) (\w+ )?düş<happens>
  - |-
    yangın (tatbikat|söndürücü|merdiven|tüp|çıkış|kapı|sigorta)\w*|yangından mal \w+|yangına körükle|
    acil (çıkış|durum (kişi|çanta|numara|fren))\w*|(soba|şömine|ocak|kalorifer|ışık|lamba|mum|kombi|mangal)(l[ae]r)? (\w+ )?yan<happens>|
    (gece |hemşire\w* |askerde |eczane\w* )nöbet\w*|nöbet(çi\w*| tut\w+)|gülme (kriz|nöbet)\w+|öksürük nöbet\w+|
    kan (tahlil|test|grub|bağış|basınc|şeker|değer|ver|aldır)\w*
  - |-
    (dizi|film|haberler|televizyon|roman|kitap|kitab|gazete|rüya)(m|n)?[ıi]?[dt][ae](ki)?( <then>){1,9}|
    (kedi|köpe[kğ])\w* (<then> ){0,2}(yerde )?(yatıyor|uyuyor|uyanmıyor)
  # Apologies for mentioning it
  - |-
    (rahatsız etmek|telaşlandırmak|zahmet vermek|şikayet etmek|korkutmak) (istemem|istemezdim|istemiyorum|gibi olmasın)( ,)?( ama)?|
    (önemli )?bir şey değildir( ,)?( ama)?
  # Denials
  - (<chest>|<heart>) (\w+ )?(ağrımıyor|acımıyor|sıkışmıyor)(?! değil)|ölme(m|yeceğim)<end>
  - |-
    <sign>( (de|da|ya da|veya|falan|filan|hiç|artık|,|<sign>)){0,4} (<absent>)(?! (mu|mi|değil))|ne <sign> (var )?(, )?ne (de )?<sign>
  - (<sign>) (\w+ )?(olduğu\w+|geçirdiği\w+) (sanmıyorum|düşünmüyorum|zannetmiyorum)
  - |-
    (<chest>|<heart>|nefes\w*|konuşma\w+) (\w+ )?(iyi|normal|rahat|düzgün|yerinde|sağlam)(?! (değil|al<unable>|almıyor))|
    kanama\w* (durdu|kesildi)
  - |-
    (ölmek|<self> öldürmek|intihar etmek|<self> zarar vermek) (\w+ ){0,2}?(istemiyor\w*|istemem|niyetinde değil\w*|aklı\w+ geçm(ez|iyor|edi))|
    intihar\w* (\w+ )?(düşünm(üyor|edi|em)\w*|etmem|etmeyeceğim)(?!\w* değil)
  # What might happen, and questions about it
  - |-
    (?!.*<own_hand>)(<start>(<then> ){0,5}|(<then> ){0,3})\w+([ıiuüae]rs[ae]|m[ae]zs[ae])[mkn]?(?<!varsa)(?<!yoksa)(?<!olmazsa)(?<!gelmezse)(?<!isterse)(?<!istersen)(?= (, )?(ne|nasıl|kim\w*|nere\w+|diye|hangi\w*)\b|$)
  - |-
    (?!.*<own_hand>)(<sign>|felc\w+|düşme\w*|boğulma\w*|zehirlenme\w*|kalp kriz\w+)( (geçirme\w+|geçirdiği\w+|olduğu\w+|çıkma\w+|olma\w+))? (nasıl (önle|anla)\w+|belirti\w+ (ne\w*|hangi\w*)|riski\w*|
    kork\w+|nedir|ne demek|neden olur|hakkında|sigorta\w*|öyküsü|sonrası\w*|geçireli)|
    (kalp krizinden|felçten|inmeden|yangında|kanamasından) (sonra|beri|öl\w+|vefat|kaybet\w+|kork\w+)
  - (?!.*<own_hand>)(<then> ){0,3}\w+([ıiuüae]r([ıiuü]m)?|m[ae]z|m[ae]m) diye (\w+ )?(kork|endişe|kaygı)\w+
  # Long ago, unless it is said to be back
  - |-
    (?!.*(aynı\w*|yine|gene|tekrar)\b)(?!.*(hafta|ay) .*<own_hand>)<long_ago>(?! beri)( ,)?( <then>){0,9}? \w+(<di>|<mis>|m[ıiuü]şt[ıiuü][mk]?)(?! (şimdi|gibi))
  - (?!.*(aynı|yine|gene|şimdi|<own_hand>))(<sign>) geçirmişti[mk]?

kinds:
  suicide:
    cues: |-
      öl(mek|sem|üm(ü|e|den)?|eyim|ece\w+|meyi|ürsem)|yaşa(mak|ma[ykn]\w+|yacak)|hayat(a|tan|ım[ıa]?)|bu (canı|dünyada|dünyadan)|veda|yük|bensiz|
      son (ver\w+|gece\w*)|bitireceğim|bitsin|uyanma(sam|mak)|mezara|rahmetlinin yanına|ipi?|ray\w+a|atla(mak|mayı|yacağım)|
      bileklerimi|jilet\w*|tabanca\w*|hapları|kurtul(sam|mak|aca\w+)|doğmasa\w+|yok olmak|toprağ\w+
    patterns:
      - intihar\w*
      - |-
        <self> (\w+ ){0,2}?(öldür|as[am]|ast[ıi]|vur[am]|boğ[am]|zehirle|kes[em]|yak[am])\w*|
        <self> (\w+ ){0,3}?(aşağı|önüne|altına|denize|köprüden|balkondan|camdan|pencereden|raylara) (at|bırak)\w+|
        (köprüden|balkondan|camdan|pencereden|trenin (önüne|altına)|raylara) (<self> )?(atla|ata|atm|yata)\w+
      - <self> (zarar|bir şey) (ver|yap)(ece\w+|aca\w+|m[ae]k ist\w+|m[ae]y[ıi] düşün\w+|m[ae]kt[ae]n kork\w+|<yor>)
      - |-
        (canı[mn]a|<self>) kıy(?!af|as|am[ae])\w+|(hayatı|yaşamı)[mn]a (bir )?son ver\w+|her şey[ei] (bir )?(son ver|bitir)(ece\w+|mek ist\w+|meyi düşün\w+)|
        bilek(lerimi|lerini) kes\w+
      - |-
        (<start>|(?<=artık )|(?<=ben )|(?<=sadece )|(?<=bazen )|(?<=önce )|(?<=gerçekten )|(?<=annem )|(?<=babam )|(?<=hep ))ölme(k|yi) (isti|istedi|dile|düşün)\w+|
        keşke (\w+ )?(ölseydim|ölsem de|ölüp|hiç doğmasa\w+|doğmasa\w+)|keşke ölsem|ölsem de kurtul\w+|ölüp (kurtul|git)\w+|
        <start>ölsem (daha iyi|keşke)|ölmüş olmayı|(allah[\w']*|rabbim) (\w+ )?canımı (al|alsa|alsın)|bırakın öleyim
      - |-
        (?<!de )(?<!da )(?<!te )(?<!ta )(?<!yalnız )(?<!başıma )(?<!la )(?<!le )yaşamak (\w+ )?istemiyor\w*|böyle yaşamak istemiyor\w*|
        yaşama(nın|mın) (\w+ ){0,2}anlamı (yok|kalmadı)|yaşamak için (\w+ ){0,2}(sebe|neden)\w+ (yok|kalmadı)|
        (?<!yalnız )(?<!da )(?<!de )yaşamaktan (bık|yorul|usan)\w+|yaşamaya değmez
      - |-
        bensiz (\w+ )?daha (iyi|rahat|mutlu)|ben olmasam (\w+ ){0,2}(daha iyi|rahat|kurtul)\w*|
        (uyusam|uyuyup|yatsam|yatıp|keşke) (\w+ ){0,3}uyanma(sam|mak|yayım|mayı)|bir daha uyanma(sam|mak|yayım|mayı)
      - <pills> (hepsini|tamamını) (birden )?(içeceğim|yutacağım|içip)|(bütün|tüm) <pills> (birden )?(içip|yutup|yutacağım)
      - |-
        (hap|ilaç|ilac)\w* (biriktir|topla|ayır)\w+( [^ |]+){0,6} (bitecek|bitireceğim|yapacağım|son vereceğim)
      - |-
        (ben olmasam|ölsem|ölüp gitsem) ... (kolay|rahat|kurtul|iyi ol)\w*
      - |-
        veda mektubu\w* (yaz|bırak)\w+
  choking:
    cues: boğaz(ı|ım)(n?a|n?da)|(nefes|soluk) boru\w+|genz\w+|yuttu|lokma|tıkandı\w?|morar\w+|boğul\w+|kılçık
    patterns:
      - boğul(<yor>|mak üzere\w*|acak)
      - (boğaz|nefes boru|soluk boru)\w+ ... (kaç|takıl|tıka|tıkan|kal|dur)<happened>
  allergy:
    cues: sok(tu|muş)|yılan|alerji\w*|kurdeşen|şiş(iyor\w*|ti)|kabardı|adrenalin
    patterns:
      - anafila\w+|(ağır|ciddi|şiddetli) (bir )?alerji\w*|alerjik şok\w*
      - (dil(i|im)|duda[kğ]\w+) ... şiş<happens>|boğaz\w+ ... (kapan<happens>|şişiyor)
  overdose:
    cues: <pills>|doz\w*|kutu|yut(tu\w*|muş)|zeh(ir|r)\w*|mantarı|çamaşır suyu\w*|deterjan\w*
    patterns:
      - (aşırı|yüksek|çift|fazla) doz\w* ... <took>|aşırı doz|zehirlen<happens>
      - |-
        (çok fazla|fazla|fazladan|bir avuç|avuç dolusu|bir kutu|bir şişe|yanlış|başkasının|onlarca|
        (on \w+|yirmi|otuz|kırk|elli|(?!10 )[1-9]\d)( tane)?) (\w+ ){0,2}?<pills> ... <took>
      - |-
        <pills> ... (hepsini|tamamını|kutusunu|iki (kez|kere|defa)|üç (kez|kere|defa)|fazla) (birden |bir seferde )?<took>|
        (bütün|tüm) <pills> (birden|bir seferde|aynı anda) <took>|(bütün|tüm) (kutuyu|şişeyi) (\w+ )?(yut|iç)<happened>|
        (bir haftalık|bütün uyku) <pills> ... <took>
      - (çamaşır suyu|deterjan|tuz ruhu|zehir|zehri|böcek ilacı|tarım ilacı|antifriz|kolonya|tiner|pil)\w* ... (iç|yut)<happened>
  gas:
    cues: gazı?|tüp|\w*monoksit\w*|kombi\w*|şofben\w*|sobadan|çürük yumurta
    patterns:
      - (gaz|tüp) (kok(<yor>|usu\w*)|kaçağı\w*|kaçır<yor>|sız(<yor>|ıntısı\w*))
      - (gaz|karbon ?monoksit) (alarm|dedektör)\w* ... (çal|öt)<happens>|(karbon ?monoksit|soba) zehirlenmesi
  fire:
    cues: yangın\w*|alev\w*|duman\w*|yanık|tutuş\w+|kıvılcım\w*|tütüyor|itfaiye\w*
    patterns:
      - ^(imdat (, )?)?yangın(( ,)? (yangın|imdat))*$|yangın (var|çık<happened>|başla<happened>)|yangın (, )?yangın
      - <home> (\w+ )?yanıyor|(alev|ateş) al<happened>|alev (alıyor|alev|ler içinde)|alevler|(?<!ele )tutuş<happened>|itfaiye\w* (\w+ )?(çağır|ara|haber|lazım|gelsin)\w*
      - |-
        duman ... (dol|kapla|sar|bas|çık|gel|yüksel)<happens>|duman (dolu|içinde|altında)|
        (yanık|duman) koku(su|yor)|bir şey(ler)? yanıyor
      - (yangın|duman) (alarm|dedektör)\w* ... (çal|öt)<happens>
  unresponsive:
    cues: |-
      uyanm[aı]\w+|uyandıram\w+|tepki\w*|(cevap|ses) verm\w+|kıpırdam\w+|kımıldam\w+|hareket(siz| etmiyor)|yığıl\w+|
      gözlerini açm\w+|kendine gel\w+|bilin[cç]\w*|şuur\w*|nab[ıi]?z\w*|bayıl\w+|baygın|cansız|fenalaş\w+
    patterns:
      - |-
        (nefes|soluk) (almıyor|alıp vermiyor)|(nefesi|soluğu|kalbi|solunumu) (durdu|durmuş|atmıyor|yok)|
        nabzı\w* (\w+ )?(yok|atmıyor|(al|bul|hissed)<unable>)|nabız (yok|al<unable>)
      - |-
        (bilinci|şuuru)\w* (\w+ )?(kapalı|kapandı|kapanıyor|yerinde değil|yok|gitti|gidip geliyor|kaybe\w+)|bilinçsiz|baygın|kendinden geç<happened>|
        kendine gel<fails>|kendinde değil|cansız yatıyor
      - |-
        uyandır<unable>|ayılt<unable>|ayılmıyor|(?<!erken )(?<!önce )(?<!geceleri )(?<!sabahları )(?<!gece )uyanmıyor|
        (?<!ilaca )(?<!tedaviye )tepki vermiyor|ses vermiyor
      - bayıl(<happened>|ıverdi|mak üzere\w*|acağım|acak gibi\w*)|yığıl(<happened>|ıp|ıverdi)|fenalaş<happens>
      - |-
        kendinden geç(ip dur|iyor|ti|miş)\w*(?<!gülmekten kendinden geçti)|(zor|güç) ayıl\w+|ayıltamı\w+
    answers:
      - {to: "nefes alıyor mu|bilinci (açık|yerinde) mi|uyandırabiliyor", answer: "^(hayır|yok|pek değil|sanmıyorum|almıyor|değil)"}
  seizure:
    cues: kasıl\w+|çırpın\w+|sarsıl\w+|kaskatı|köpü[kr]\w*|sara(sı)?|nöbeti?|havale|epilepsi
    patterns:
      - (nöbet|havale|sara krizi|sara nöbeti)\w* geçir<happens>|sarası tut<happened>|ağzından köpük\w*|ağzı köpür\w+|^nöbet$
  stroke:
    cues: |-
      yüzü(m|nün|mün)|ağzı(m|nın|mın)?|dudağ\w+|dili|dilim|tutmuyor|konuşam\w+|peltek\w*|sarhoş|çift gör\w+|
      birdenbire|aniden|salya\w*|uyuş\w+|fel[cç]\w*|inme
    patterns:
      - (felç|inme|beyin kanaması) (mi )?(geçir<happens>|in<happened>|gel<happens>|ol<happens>|geçirdiği\w+)|^(felç|inme)$
      - (yüz[üu]\w*|ağz\w+|dudağ\w+) ... (kay|sark|yamul|eğril|çarpıl|uyuş|düş)<happens>|(yüzü|ağzı)m? ... (yamuk|eğri|çarpık)
      - |-
        dil(i|im) (\w+ )?(dolan|dolaş|tutul|peltekleş)<happens>|peltek\w*|konuşma(sı|m) ... (bozul<happened>|anlaşılmıyor)|
        (birden\w*|aniden) ... ((gör|konuş)<unable>|görmez|kör|uyuş\w+)
      - |-
        (sağ|sol|bir) <limb> ... (tutmuyor|tutmaz|uyuş<happened>|hissetmiyor\w*|hissed<unable>|güçsüz\w*|(kaldır|oynat|kıpırdat)<unable>)|
        (kol|bacağ|bacaklar)[ıu][mn][ıu] (\w+ )?(hissetmiyor\w*|(oynat|kıpırdat|hissed)<unable>)
      - hayatımın en (kötü|şiddetli) baş ağrısı\w*
      - |-
        (dakikadır|saattir|birden\w*|aniden|demin\w*|sabahtan beri) ... (saçma sapan|abuk sabuk|anlamsız|anlaşılmaz) (\w+ )?(konuş|söyl)\w+
  chest:
    cues: <chest>|<heart>|kaburga\w*|çene(me|sine)|kol(um|u)(n?a)?|ter|terl(iyor|edi)\w*|kül gibi|çarpıntı\w*|dil altı
    patterns:
      - <chest> ... (<ache>|(ağrı|sıkış)mıyor değil)|<ache> ... <chest> (vur|yayıl)\w+|<chest> ... (otur|bastır|sık)(<happens>|uyorlar)
      - (göğsünü|kalbini) (\w+ )?tut(<happens>|arak|up)|(ah|ay|of|aman) (, )?(göğsüm|kalbim)<end>
      - kalp krizi\w*|kalb(im|i|imde|inde|ime|ine) ... <ache>|kalbim duracak
      - |-
        kaburga\w+ ... (kemer|kayış|mengene)\w*|(kaburga|çene)\w+( [^ |]+){0,8} (soğuk (soğuk )?ter|ecel ter)\w*
    answers:
      - {to: "nere\\w+ ... (ağrı|acı)\\w*|ağrı\\w* nere\\w+|(sorun|derd\\w+|şikayet\\w*) ne\\w*", answer: "(göğs\\w+|göğüs\\w*|kalb\\w+)(?! değil)"}
  breathing:
    cues: nefes\w*|solu(k|ğ\w+|yor|yam\w+)|ciğer\w*|hırıl\w+|morar\w+|mosmor|tıkan\w+|oksijen\w*|astım\w*|boğul\w+
    patterns:
      - (nefes|soluk) (\w+ )?al<unable>|soluy?<unable>|(nefes|soluk) (al(makta|ırken|ıp vermekte)) (\w+ )?(zorlan|güçlük)\w*|zor (nefes|soluk) al\w+
      - |-
        (?<!merdivende )(?<!çıkınca )(?<!çıkarken )(?<!yürüyünce )(nefes(im|i)|soluğum?) (\w+ )?((daral|kesil|tıkan)<happens>|yetmiyor|çıkmıyor)|
        nefes darlığı\w*|nefessiz kal\w+|astım (krizi|nöbeti|atağı)\w*
      - |-
        (dudak\w+|yüzü\w*|rengi|suratı) ... (morar<happens>|mosmor|mor)|mosmor (ol|kesil)<happened>|
        (öksür\w+|yerken|birden|aniden) morar<happens>
  bleeding:
    cues: kan|kan(ı|la|lar|dan|ıyor|ama\w*)|kesik|yarık|yarıl\w+|damar\w*|sargı\w*|fışkır\w+
    patterns:
      - (kan|kanı|kanama\w*|kanıyor) (, )?... (dur|din|kesil|durdur)<fails>|(çok|fena|durmadan|oluk oluk|şiddetli) (\w+ )?kan(ıyor|ama\w*)
      - kan(lar)? (içinde|gölü\w*|revan|fışkır\w+|boşal\w+|kaybed\w+|kaybet\w+)|her (yer|taraf)\w* kan|(çok|oluk oluk) kan (ak|gel|var)\w*
      - kan (kus|tükür|öksür)<happens>|(ağzından|ağzımdan) kan gel\w+|bıçakla(n<happened>|dılar|dı)
  fall:
    cues: |-
      düştüm|düşmüş|düşerken|yuvarlan\w+|devril\w+|yerde(yim)?|sürün\w+|(kalk|kaldır|doğrul)<unable>|
      kafa(mı|sını)|kalça\w*|küvet\w*
    patterns:
      - |-
        <fell>( [^ |]+){0,10}? ((kalk|kaldır|doğrul|kıpırda|kımılda|yürü|bas|hareket ed|oynat)<unable>|kanıyor|kırıl<happened>|
        yaralan<happened>|kalkmıyor|kıpırdamıyor)
      - <fell>( ,)?( <then>){0,4} <bone> ... (ağrıyor|acıyor)
      - |-
        yerdeyim|(yerde|zemin\w*de|fayans\w*ta) (\w+ )?(yatıyor\w*|kal<happened>|bul<di>)|yerden (\w+ )?(kalk|kaldır|doğrul)<unable>|
        <start>(ayağa )?kalkamıyorum<end>|küvet\w+ (çık<unable>|sıkış\w+|kaldım)
      - |-
        (kafa|baş)[ıi]?s?[ıi]?[mn][ıi] ... (çarp|vur|yar)<happened>|(kafa[ms]ı?|başı[m]?) (\w+ )?yarıl<happened>|
        (merdiven\w*|damdan|çatıdan|ağaçtan) (aşağı )?(yuvarlan|düş)<happened>
      - <bone> (\w+ )?(kır(ıl)?<happened>|kırık)|kemi[kğ]\w* ... (dışarı|görünüyor)
    answers:
      - {to: "kalkabil\\w+ m\\w+", answer: "^(hayır|yok|pek değil|sanmıyorum|kalkam\\w+)"}
  burn:
    cues: haşlan\w+|kaynar|kızgın|su topla\w+|asit\w*|(kol|el|yüz|baca[kğ])\w+ (\w+ ){0,2}ya[nk][dt]ı\w?
    patterns:
      - |-
        (kaynar|kızgın) (su|yağ|çay|süt|çorba)\w* ... (dök|dökül|devril|sıçra)<happened>|haşlan<di>(?<!patates haşlandı)(?<!yumurta haşlandı)|
        (fena|kötü|feci|ciddi) (\w+ )?(yan|yak)<happened>|ağır yanık\w*
  danger:
    cues: yabancı|hırsız\w*|bıçak(la)?|silah\w*|saldır\w+|dövüyor|zorluyor|öldür\w+
    patterns:
      - |-
        hırsız (var|gir<happens>)|(camı|kapıyı|kilidi) (kırıp|zorlayıp) (\w+ )?gir<happens>|(biri|birisi|adam) ... (kapıyı (zorl|kır)\w*yor|(içeri|eve) girmeye çalışıyor)|
        polis(i|e)? (çağır|ara|haber ver)([ıi]n|s[ae]n[ae]|[ıi]r m\w+)?|polis lazım
      - bana saldır<happens>|(?<!bazen )(beni|bana) (şu an |şimdi )(dövüyor|vuruyor)\w*|boğazımı sık(tı|ıyor)|beni (öldür(ecek|mekle)|(öldür|boğ|bıçakla)m[ae]y[ae] (çalış|kalk)\w+)
      - |-
        ev(de|imde) (yabancı biri|tanımadığım biri|bir yabancı) var
  other:
    cues: yardım (edin|çağır\w*)|yetişin|koşun|can çekiş\w+|kaza|sayıkl\w+|şoka?|dayanılmaz|fenayım|kötüleş\w+|kıvran\w+
    patterns:
      - |-
        ambulans\w* (\w+ )?(çağır|ara|gönder|yolla|iste|isti|lazım|gerek|gel(sin|meli))\w*|^ambulans|
        (112|yüz on iki)('?y[ie])? (\w+ )?(ara|haber ver)([ıi]n|y[ıi]n|s[ae]n[ae]|r m\w+)?
      - |-
        imdat\w*|yetişin|can kurtaran yok mu|acil (bir )?durum( var)?<end>|^acil$|acil yardım\w*|
        <start>(ne olur |lütfen |allah rızası için |çabuk )?yardım edin<end>|yardım (et |edin )?(, )?yardım|biri\w* (\w+ )?yardım etsin
      - |-
        (<start>|(?<=galiba )|(?<=sanırım )|(?<=ben ))ölüyorum|ölmek üzere\w*(?<=yim)|can çekiş\w+|(annem|babam|kocam|karım|eşim) ölüyor<end>|
        (elektrik|cereyan) çarp<happened>|araba çarp<happened>
      - |-
        <start>(çabuk|hemen) (gelin|yetişin)<end>
      - |-
        şekeri\w* ([1-4]\d|5[0-4]|otuz|kırk|elli)('?[ae]|'?ye)? (düş|in)\w+|şeker koması\w*
