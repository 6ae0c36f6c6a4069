ask_sudden_confusion:
  direct: Son bir iki günde, birden mi başladı?
  softened: Bu, son bir iki günde birden mi ortaya çıktı?
  indirect: <Sizce> bu, son bir iki günde birden mi ortaya çıktı?
  details:
    - Hafızadaki değişiklikler insanı kaygılandırır. En önemlisi ne kadar hızlı geliştiği.
ask_lapses:
  direct: "[{person.who} ]neleri {person.forgets}?"
  softened: "[{person.who} ]ne gibi şeyleri {person.forgets}?"
  indirect: Acaba {person.mind} en çok ne gibi şeyler çıkıyor?
  details:
    - Günlük hayattan bir iki örnek işime yarar.
confusion_warning:
  act: Obligate
  warning: Ani zihin bulanıklığı olursa {emergency_number:accusative} <arayın>.
memory_advice:
  act: Advise
  direct: Günlük düzeni <koruyun> ve her şeyi tek bir yere <yazın>.
  softened: Günlük düzeni korumak ve her şeyi tek bir yere yazmak işe yarayabilir.
  indirect: Değişmeyen bir günlük düzen ve tek bir not defteri çoğu zaman işe yarar.
  details:
    - Büyük bir takvim ile anahtar ve gözlük için sabit bir yer hafızanın yükünü azaltır.
    - Unutkanlığın birçok sebebi vardır, bazıları da tedavi edilebilir.
  warning: Günlük hayatı etkiliyorsa doktora <danışın>.
memory_tip_1:
  act: Advise
  direct: Acele etmeden, sınamadan, işleri tek tek ele <alın>.
  softened: Acele etmeden, sınamadan, işleri tek tek ele almak işe yarayabilir.
  indirect: Acele etmeden, sınamadan, tek tek yapılan işler genelde daha iyi gider.
  details:
    - Düzeltilmek insanı üzer, tatlı bir hatırlatma ise çoğu zaman yeter.
    - Dolaplara etiket ve günü de gösteren bir saat de yardımcı olur.
memory_tip_2:
  act: Advise
  direct: Hareketi ve sohbeti eksik <etmeyin>, {person.ears} da kontrol <ettirin>.
  softened: Hareketi ve sohbeti sürdürmek, {person.ears} kontrol ettirmek işe yarayabilir.
  indirect: Hareket, sohbet ve bir işitme kontrolü hafızayı destekler.
  details:
    - İyi duyulmayan şey akılda da kalmaz.
    - Pek çok şey zorlaşsa da müzik ve eski fotoğraflar çoğu zaman keyif verir.
memory_signs:
  direct: Eşyaların yerini unutmak sık görülür. Yolu kaybetmek ya da bilinen işlerde zorlanmak ise doktora gösterilmeli.
  details:
    - Ardında ne olduğunu ancak doktor söyleyebilir.
memory_why:
  direct: Uykusuzluk, moral bozukluğu, ilaçlar ve hastalıklar hafızayı etkileyebilir. Sebebi ancak doktor bulabilir.
memory_doctor:
  act: Obligate
  warning: Unutkanlık günlük hayatı etkiliyorsa doktora <danışın>. Ani zihin bulanıklığında {emergency_number:accusative} <arayın>.

ask_days_alone:
  direct: Bütün gün yalnız {person.stays} oluyor mu?
  softened: Hiç bütün gün yalnız {person.stays} oluyor mu?
  indirect: Acaba bazen bütün gün yalnız {person.stays} oluyor mu?
  details:
    - Yalnızlık zordur ve söylendiğinden çok daha yaygındır.
loneliness_advice:
  act: Advise
  direct: Bu zor. Her hafta düzenli bir telefon ya da ziyaret <ayarlayın>.
  softened: Bu zor. Her hafta düzenli bir telefon ya da ziyaret <ayarlayabilirsiniz>.
  indirect: Bu zor. Her hafta düzenli bir telefon ya da ziyaret çok şeyi değiştirebilir.
  details:
    - Belli bir saat olunca iki tarafın da bekleyeceği bir şey olur.
    - İnsanlar çoğu zaman rahatsız etmekten çekinir, çağrılınca da sevinirler.
befriending:
  act: Advise
  direct: Aile hekimine gönüllü ziyaret hizmetlerini <sorun>.
  softened: Aile hekimine gönüllü ziyaret hizmetlerini <sorabilirsiniz>.
  indirect: Aile hekimi gönüllü bir ziyaret hizmeti biliyor olabilir.
  details:
    - Bir gönüllü her hafta, sırf sohbet için arar ya da uğrar.
    - Genelde ücretsizdir, insanları ilgi alanlarına göre eşleştirmeye çalışırlar.
loneliness_tip_1:
  act: Advise
  direct: Bir emekli lokalini, koroyu ya da kütüphane grubunu <deneyin>.
  softened: Bir emekli lokalini, koroyu ya da kütüphane grubunu <deneyebilirsiniz>.
  indirect: Bir emekli lokali, koro ya da kütüphane grubu iyi bir başlangıç olabilir.
  details:
    - En zoru ilk gidiştir. Yeni geleni çoğu zaman kapıda karşılarlar.
    - Birçoğu ulaşımı da ayarlayabilir.
loneliness_tip_2:
  act: Advise
  direct: Eski bir dostu yeniden <arayın>.
  softened: Eski bir dostu yeniden <arayabilirsiniz>.
  indirect: Eski bir dost, yeniden haber almaya çok sevinebilir.
  details:
    - Başlangıç için bir kart ya da kısa bir telefon yeter.
    - Komşuya yapılan küçük bir iyilik de dostluk başlatabilir.
loneliness_signs:
  direct: Yalnızlık yaygındır. Yemeğe, insanlara ya da uğraşlara ilgi azalırsa doktora söylemek gerekir.
loneliness_why:
  direct: Kayıplar, az duymak ve az dışarı çıkmak insanın çevresini daraltır. Bu kimsenin suçu değil.
loneliness_doctor:
  act: Obligate
  warning: Moral bozukluğu iki hafta ya da daha uzun sürerse doktora <danışın>.

ask_dark_thoughts:
  direct: Buna üzüldüm. {person.mind} hiç intihar geçti mi?
  details:
    - Bunu açıkça sormak önemli, cevap ne olursa olsun söylenebilir.
  again:
    - "{person.mind} hiç intihar düşüncesi geçti mi?"
dark_thoughts_warning:
  act: Obligate
  warning: Bunu bugün bir doktorla açıkça <konuşun>. Böyle düşünceler varsa {emergency_number:accusative} <arayın>.
low_mood_advice:
  act: Advise
  direct: Her güne, mümkünse biriyle yapılacak küçük ve hoş bir şey <koyun>.
  softened: Her güne, mümkünse biriyle yapılacak küçük ve hoş bir şey <koyabilirsiniz>.
  indirect: Her gün, mümkünse biriyle yapılan küçük ve hoş bir şey çoğu zaman iyi gelir.
  details:
    - Heves genelde bir şeyi yapmadan önce değil, yaptıktan sonra gelir.
    - Moral bozukluğu yaşlanmanın normal bir parçası değildir, yardım da her yaşta işe yarar.
  warning: İki haftadır sürüyorsa doktora <danışın>.
low_mood_tip_1:
  act: Advise
  direct: Her gün biraz gün ışığına <çıkın> ve hareket <edin>.
  softened: Her gün biraz gün ışığı ve hareket iyi gelebilir.
  indirect: Her gün biraz gün ışığı ve hareket pek çok kişinin içini açar.
  details:
    - Açık pencerenin önünde ya da bahçede on dakika bile sayılır.
    - Düzenli yemek ve uyku saatleri de morali dengeler.
low_mood_tip_2:
  act: Advise
  direct: Güvenilir biriyle dertleşmeye vakit <ayırın>.
  softened: Güvenilir biriyle dertleşmeye vakit <ayırabilirsiniz>.
  indirect: Güvenilir biriyle dertleşmek insanı rahatlatabilir.
  details:
    - Dinlenilmek, akıl almaktan daha önemlidir.
    - Doktor bir konuşma terapisine de yönlendirebilir.
low_mood_signs:
  direct: İki hafta süren moral bozukluğu, uykusuzluk ya da ilgisizlik doktora gitmeyi gerektirir.
low_mood_why:
  direct: Kayıp, ağrı, hastalık ve yalnızlık morali bozabilir. Bu bir zayıflık değil.
low_mood_doctor:
  act: Obligate
  warning: İki haftadır sürüyorsa doktora <danışın>. En ufak intihar düşüncesinde {emergency_number:accusative} <arayın>.

ask_hardest_part:
  direct: Birine bakmak ağır iş. En zoru ne?
  softened: Birine bakmak ağır iş. <Size> en zor gelen ne?
  indirect: Birine bakmak ağır iş. Acaba <sizi> en çok ne yoruyor?
  details:
    - Onun nasıl olduğu kadar <sizin> nasıl <olduğunuz> da önemli.
  again:
    - Bakımda <size> en zor gelen ne?
ask_near_breaking:
  direct: Tükenmek üzere <misiniz>?
  softened: <Kendinizi> tükenmek üzere hissediyor <musunuz>?
  indirect: Tükenmek üzere <olduğunuz> söylenebilir mi?
  details:
    - Bu, tek kişi için çok ağır bir yük.
breaking_warning:
  act: Obligate
  warning: Bugün <doktorunuzu> ya da sosyal hizmetleri <arayın> ve acil desteğe <ihtiyacınız> olduğunu <söyleyin>.
carer_strain_advice:
  act: Advise
  direct: Düzenli mola <verin>. Sosyal hizmetlere geçici bakımı <sorun>.
  softened: Düzenli bir mola <size> iyi gelir. Sosyal hizmetler geçici bakım hakkında bilgi verebilir.
  indirect: Bakım veren herkesin düzenli molaya ihtiyacı olur, sosyal hizmetler de geçici bakım hakkında bilgi verebilir.
  details:
    - Yorgunluk, öfke ya da suçluluk çok yaygındır, başarısız <olduğunuz> anlamına gelmez.
    - Haftada <kendinize> <ayıracağınız> birkaç saat bile dayanmayı kolaylaştırır.
carer_strain_tip_1:
  act: Advise
  direct: Bir akrabadan ya da arkadaştan belli bir işi üstlenmesini <isteyin>.
  softened: Bir akrabadan ya da arkadaştan belli bir işi üstlenmesini <isteyebilirsiniz>.
  indirect: Bir akraba ya da arkadaş belli bir işi seve seve üstlenebilir.
  details:
    - İnsanlar genel bir yardım isteğinden çok, salı alışverişine evet der.
    - Sinirler gerilince, o güvendeyse birkaç dakika dışarı çıkmakta sakınca yok.
carer_strain_tip_2:
  act: Advise
  direct: <Doktorunuza> hasta <baktığınızı> <söyleyin> ve bir destek grubunu <deneyin>.
  softened: <Doktorunuza> hasta <baktığınızı> söyleyip bir destek grubunu <deneyebilirsiniz>.
  indirect: <Doktorunuz> da bir destek grubu da <sizi> dinlemek ister.
  details:
    - Aynı şeyi yaşayanlar söylemeden anlar, yakında hangi yardımların olduğunu da bilir.
    - Kendi <uykunuz>, <yemeğiniz> ve <randevularınız> da haftada bir yeri hak ediyor.
carer_strain_signs:
  direct: Bu duygular bakım verenlerde yaygındır. Sürekli bitkinlik, öfke ya da ağlama daha çok desteğe <ihtiyacınız> olduğunu gösterir.
carer_strain_why:
  direct: Bakımın paydosu yoktur, bölünen uyku ve kaygı da birikir. Bu <sizin> <suçunuz> değil.
carer_strain_doctor:
  act: Obligate
  warning: Çoğu gün moralsiz ya da <bitkinseniz> kendi <doktorunuza> <gidin>. Artık baş <edemiyorsanız> bugün <gidin>.
