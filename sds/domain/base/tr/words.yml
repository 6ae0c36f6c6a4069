# See ../en/words.yml. Turkish puts the verb, its negation and the question particle last, and
# answers with the verb itself ("var", "yok", "olur"), so many phrases here end a clause.

yes:
  - (evet|evt|evvet|aynen|elbette|tabii|tabi|doğrudur)
  - (tabii|tabi|elbette) ki
  - (aynen|evet|tam|sanırım|galiba|bence|maalesef|korkarım|herhalde) öyle
  - (çok|tamamen|hepsi|gayet|kesinlikle|sanırım|bence|galiba) doğru
  - (bana|) doğru (gibi|gibi geldi|görünüyor)
  - kesinlikle (öyle|isterim|olur)
  - doğru (anladın|anladınız|duydun|duydunuz|söylüyorsun|söylüyorsunuz)
  - (onaylıyorum|onay|kabul|kabul ediyorum|hay hay|neden olmasın|olur tabii|ta kendisi|öyledir)
  - (iyi|çok iyi|güzel|harika) olur
  - (bana|bize|) (uyar|uygun|uygundur)
  - (istediğim|dediğim|tam olarak) (bu|o)
  - (yok|olmuyor|olmadı|istemiyor) değil  # two negatives make a modest yes
  - öyle (yap|yapın|yapalım|olsun)

# "Doğru" and "kesinlikle" are here because a verb after them may turn them into a no.
weak_yes:
  - (doğru|kesinlikle|muhakkak|şüphesiz)
  - (tamam|tamamdır|tmm|peki|pekâlâ|olur|oldu|ok|okey|iyi|güzel|harika|süper|mükemmel|çok iyi|çok güzel)
  - (he|hee|he ya|hı hı|hıhı|öyle|var|var ya|oluyor|olmuştu|isterim|istiyorum|haklısın|haklısınız)
  - (denerim|deneyeyim|deneyelim|öyle yaparım|sorun değil|sorun yok|sıkıntı yok)
  - (sanırım|galiba|herhalde)
  - (biraz|azıcık|bazen|sık sık|hep|her zaman|çok|epey|bayağı|oldukça|hem de nasıl) (var|oluyor|öyle|)
  - (hiç sorma|hiç sormayın|olmaz olur mu|olmaz mı|maalesef|ne yazık ki)

scraps_of_yes:
  - (eve|evde|evi|doğru|doğu|öyle|tamam)
scraps_of_no:
  - (hazır|hayırlı|ayır|yo|yük|maalesef)

no:
  - (hayır|hyr|yo|yoo|yok|asla|katiyen|yanlış|olmaz|olmadı|hiçbiri|ı ıh|ııh)
  - (yok|hayır) (canım|ya|yahu|be|öyle bir şey)
  - (pek|hiç|hiç de|öyle|doğru|o|bu|şimdi|henüz|tam|tam öyle|pek öyle|kesinlikle|tabii ki|elbette) değil
  - (tabii ki|elbette|kesinlikle|maalesef|sanırım|galiba|bence|korkarım) (hayır|yok|değil)
  - (pek|hiç|doğru olduğunu|öyle olduğunu|olacağını|) (sanmıyorum|sanmam|zannetmiyorum|zannetmem|düşünmüyorum)
  - (tabii|tabii ki|tabi ki|elbette|kesinlikle) (istemem|istemiyorum|olmasın|yapma|yapmayın|uymaz)
  - (doğru|çok doğru|uygun|bana uygun|iyi) (değil|sayılmaz|olmaz|olmadı|anlamadın|anlamadınız|duymadın|duymadınız)
  - (onaylamıyorum|kabul etmiyorum|kabul etmem|kabul değil|onay vermiyorum|onay yok)
  - yanlış (anladın|anladınız|duydun|duydunuz|oldu|anlamışsın|anlamışsınız)
  - (ben|) (öyle|onu) (demedim|söylemedim|kastetmedim)
  - (alakası yok|ne münasebet|ikisi de değil|hiç yok|pek yok|bildiğim kadarıyla yok)

weak_no:
  - (değil|değilim|istemem|istemiyorum|uymaz|uygun değil|gerek yok|hiç|nadiren|pek sayılmaz|sayılmaz)
  - (hiç|pek|) (olmuyor|olmadı|olmamıştı)

middle:
  - (tam|pek|hiç|ben de|) (bilmiyorum|bilmem|bilemem|bilemedim|bilemiyorum|hatırlamıyorum|hatırlayamıyorum) (ki|)
  - (pek|tam|çok|) emin değilim
  - (hiçbir|hiç|bir|) fikrim yok
  - (belki|belki de|olabilir|ne bileyim|kim bilir|belli olmaz|duruma göre|duruma bağlı|hem evet hem hayır)
  - (bir şey diyemem|söylemesi zor)

approval:
  - (tamam|tamamdır|peki|pekâlâ|olur|oldu|ok|okey|iyi|güzel|harika|çok iyi|sorun değil|sorun yok)
reassurance:
  - (iyiyim|iyiyiz|gayet iyi|durumu iyi|kendisi iyi|iyi görünüyor|normal|sapasağlam|sapasağlamım|turp gibi)
  - bir (şeyim|şeyi|şeyciğim) yok
  - bir şey olmadı

not_answers:
  - (doğru dürüst|doğru düzgün|hayır duası|hayır kurumu|yok oldu|yok yere|yanlış ilaç|yanlış ilacı)
  - (doğru|yanlış|uygun|olur|tamam) (mu|mı|musun|musunuz)

conclusions:
  - (ama|fakat|yine de|gene de|her neyse|sonuçta)
indifferent:
  - (fark etmez|farketmez|fark yapmaz|önemli değil|önemi yok|mühim değil|hiç önemli değil|bana hepsi uyar)
  - (ne zaman|hangisi|hangi gün|kaçta|ne) olursa (olsun|)
  - (sen|siz) (bilirsin|bilirsiniz|seç|seçin)
  - (herhangi bir|her) (gün|tarih) (olur|uyar|)
  - (herhangi biri|hepsi olur|ikisi de olur|esneğim|tercihim yok|size kalmış|sana kalmış)
farewells:
  - (hoşça kal|hoşça kalın|hoşçakal|hoşçakalın|güle güle|görüşürüz|görüşmek üzere|bay bay|bye)
  - (Allah'a ısmarladık|allahaısmarladık|sağlıcakla kal|sağlıcakla kalın|iyi çalışmalar|iyi geceler)
  - (hadi|haydi|size de|sana da) (iyi günler|iyi akşamlar|eyvallah)
  - (kendine iyi bak|kendinize iyi bakın|Allah'a emanet ol|Allah'a emanet olun|Allah rahatlık versin|selametle)
  - (Allah'a ısmarladık|Allaha ısmarladık|Allahaısmarladık)
hello_or_goodbye:
  - (iyi|hayırlı) (günler|akşamlar) (dilerim|)
closings:
  - (hepsi|şimdilik|bugünlük|) bu kadar (yeter|yeterli|)
  - (hepsi bu|bu kadardı|o kadar|hepsi o kadar)
  - başka (bir|) (şey|sorum|isteğim) yok

hesitations:
  - (şey|ee|eee|ıı|ııı|hmm|hm|hım|mm|ah|ay|aa|ha|ya|yani|işte|hani|valla|vallahi|aslında|açıkçası)
  - (pardon|affedersin|affedersiniz|lütfen|canım|evladım|yavrum|kuzum|kardeşim|hocam|o zaman|öyleyse|hadi|acaba|çok şükür|şükür)
thanks:
  - (çok|) (teşekkürler|teşekkür ederim|teşekkür ederiz|sağ ol|sağ olun|sağol|sağolun|mersi|eyvallah)
  - Allah razı olsun

negations:
  - (hayır|değil|değilim|yok|asla|hiç|yanlış|olmaz|olmasın|olmadı|olmuyor|olmadan|istemiyorum|istemem|demedim|uymaz|sanmıyorum)
reasons: [çünkü, zira, malum]
conditions:
  - (ama|fakat|ancak|yalnız|sadece|eğer|şayet|şartıyla|hariç|dışında|olursa|varsa|yoksa|yeter ki|gerçi)

corrections:
  - (aslında|yerine|düzeltiyorum|düzeltme|düzelt|düzeltin|pardon|affedersiniz|yanlış|daha doğrusu)
  - (değiştir|değiştirin|değiştirelim|yapalım|olsun|olacak|olacaktı|olmalı|fikrimi değiştirdim)
  - (dedim|demiştim|söyledim|demek istedim|kastettim|diyecektim)
insists:
  - (dedim|demiştim|söyledim|söylemiştim|demek istedim|kastettim|istemiştim)
changes:
  - (değiştir|değiştirin|değiştirelim|değiştirmek|değiştirebilir|değişsin|yanlış|başka|farklı|hatalı|doğru değil|yerine)
go_on:
  - (devam|devam et|devam edin|başka|başka ne var|daha var mı|dahası|bu kadar mı|sonra|e sonra)
our_speech:
  - (sen|siz|konuş|konuşun|konuşma|konuşman|konuşur|konuşabilir|konuşuyorsun|konuşuyorsunuz|söyle|söyleyin|söyler)
  - (anlat|anlatın|anlatır|anlattın|cevap|cevapların|cevaplarınız|cevapları|yanıt|lafı|kelimeyle)
other_offers:
  - (var mı|yok mu|var mıdır|bir şey)
  - (hızlısı|kısası|yavaşı|hızlı olanı|hızlı bir|kısa bir)
subjects:
  - (o|onun|benim|bizim|annem|babam|eşim|kocam|karım|sürekli|durmadan|bir türlü)
replacing: []  # "yerine" follows what it replaces: see `denials_after` in the language's vocabulary
either: [veya, ya da, yahut, veyahut, yoksa, ya da belki, olmazsa]
no_change:
  - (hiçbiri|hiçbir şey|hiçbir şeyi|boş ver|boş verin|kalsın|böyle kalsın|böyle iyi|doğruymuş)
foremost:
  - (büyük|en büyük|ana|meşhur|ünlü|bilinen|bildiğimiz|asıl|normal) (olan|olanı|şehir)
  - (büyüğü|meşhuru)
additions:
  - (ve|ile|bir de|ayrıca|sonra)
one_more:
  - (bir de|ayrıca|bir tane daha|ekle|ekleyin|yanına|ikinci bir)
swaps:
  - (tam|) (tersi|tersine|tersini|tersten)
  - ters (oldu|anladın|anladınız|yön|yönde|çevir|çevirin|söyledim|olmuş)
  - (yerlerini|ikisini|yönü) (değiştir|değiştirin|karıştırdın|karıştırdınız|karıştırdım)
  - (öbür|diğer|aksi) (yön|yönde|yöne)

glue:
  - (bir|ve|ya da|veya|ama|de|da|ise|için|ile|gibi|kadar|önce|sonra|değil|hayır|saat|günü|mi|mı|mu|mü)
  - (civarı|civarında|sularında|falan|filan|yaklaşık|aşağı yukarı|mesela|diyelim|belki|sanırım|galiba)
  - (mümkünse|tercihen|en iyisi|bence|sadece|bu|o|peki ya|olsun|olabilir|olacak|lazım|istiyorum|rica ederim)
  - (iyi|daha iyi|uygun|güzel|nasıl) (olur|)

minutes: [dakika, dk]
hours: [saat]
days: [gün, günü, güne, tarih, tarihte]
weeks: [hafta, haftaya]
half: [yarım]
couple: [birkaç, bir iki]
later: [sonra, sonrası, sonraki, sonrasına, sonraya, geç, daha geç, ileri]
earlier: [önce, öncesi, önceki, öncesine, önceye, erken, daha erken, evvel]
next: [ertesi, sonraki]
previous: [önceki, evvelki]
same: [aynı, o]
same_time: [aynı saat, aynı saatte, aynı saatlerde]
morning_words: [sabah, sabahleyin, sabahı, öğleden önce]
afternoon_words: [akşam, akşamleyin, akşamı, gece, öğleden sonra, akşamüstü]
am: ["sabah (demek istedim|dedim|demiştim|olacak|olanı)", "akşam değil (sabah|)", sabahki]
pm: ["akşam (demek istedim|dedim|demiştim|olacak|olanı)", "sabah değil (akşam|)", akşamki]

infinitives: []

suggestions:
  - (peki ya|nasıl olur|ne dersin|ne dersiniz|olur mu|olsa)
question_words:
  - (ne|neler|nedir|neden|niye|niçin|nasıl|nerede|nereye|nereden|neresi|hangi|hangisi|kim|kimin|kaç|kaçta|kaça|ne zaman|ne kadar)
yes_no_openers:
  - (var mı|yok mu|olur mu|mümkün mü|sence|sizce)
# These make a clause a question wherever they stand.
question_marks:
  - (mı|mi|mu|mü|mısın|misin|musun|müsün|mısınız|misiniz|musunuz|müsünüz|mıyım|miyim|muyum|mıdır|midir|mıydı|miydi)
  - (nasıl|nedir|nerede|neresi|hangisi|hangi|kaç|kaçta|ne zaman|ne kadar)
not_openers:
  - ne (güzel|hoş|iyi|kötü|yazık|yazık ki|bileyim|mutlu|olur|de olsa|var ki)
  - nasıl (olsa|da|desem)
request_openers:
  - (lütfen|rica etsem|zahmet olmazsa|bana bir|söyle|söyleyin|söyler misin|söyler misiniz)

joiners:
  - (bir de|ayrıca|bu arada|ha bir de|ondan sonra|bir şey daha)
linkers:
  - (ve|ama|fakat|peki|peki ya)

MorningGreet: [günaydın, sabahlar]
AfternoonGreet: [tünaydın]
EveningGreet: [akşamlar]
MorningBye: [sabahlar]
AfternoonBye: [iyi günler]
EveningBye: [akşamlar, geceler, rahatlık]
MeetAgainBye: [görüşürüz, görüşmek üzere, sonra, yarın, yakında]

murmurs: [hı hı, hıhı, he, anladım, haklısın, haklısınız]

titles: [Dr, Prof, Sn, Av, Doç]
