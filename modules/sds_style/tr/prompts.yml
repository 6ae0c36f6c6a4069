# What `sds study run` says to a participant.
agree: "Kabul edip katılmak için evet yazın:"
agreement: evet
declined: Onay vermediniz, hiçbir şey kaydedilmedi.
enrolled: Katılımcı numaranız {number}. Verilerinizin silinmesini isterseniz bu numarayı bildirin.
how_to_end: Bitirdiğinizde vedalaşın.
rate: "1 ({low}) ile {points} ({high}) arası, geçmek için Enter:"
not_a_rating: Lütfen 1 ile {points} arasında bir sayı yazın.
thanks: Hepsi bu kadar. Katıldığınız için teşekkürler.
