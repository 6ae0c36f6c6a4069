ask_drink: 무엇을 드릴까요?
served: "{drink} 나왔습니다."
