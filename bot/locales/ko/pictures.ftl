### Pictures from an image model.

picture-refused = 이미지 서비스가 { $name } 그림을 거절했습니다. 그 그림 없이 이야기를 계속합니다.
picture-failed = 이미지 서비스에서 { $name } 그림을 받지 못했습니다. 이야기는 계속되며, 나중에 다시 요청합니다.
picture-capped = 이 서버의 오늘 그림 한도를 다 썼습니다. 이야기는 계속되며, 그림은 UTC 자정 이후에 다시 나옵니다.
images-incomplete = 그림 설정이 부족합니다. { $name }도 설정하거나 다른 이미지 설정을 지워 주세요.
option-pictures-cap = 서버 전체의 하루 그림 한도. 0이면 끕니다
usage-pictures = 오늘의 그림: { $made } / { $cap }
config-pictures = 하루 그림 한도: { $cap }
privacy-pictures = 장소와 캐릭터(내 캐릭터 포함)의 공개 설명은 이미지 서비스({ $provider })로 전송되며, 만들어진 그림은 세션과 함께 보관됩니다.
