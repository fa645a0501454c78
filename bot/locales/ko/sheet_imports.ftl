## Importing players' character sheets.

import-other-rules = “{ $name }” 캐릭터는 { $its } 규칙용인데, 이 이야기의 규칙은 { $table }입니다. { $table } 캐릭터를 가져오거나 { $its } 이야기를 골라 주세요.
import-version-unknown = “{ $name }” 파일은 버전이 “{ $version }”인 캐릭터 파일이라 이 Tablekeep에서는 읽을 수 없습니다. Tablekeep을 업데이트해 주세요.
import-rules-unknown = “{ $name }”의 규칙 “{ $rules }”은(는) 없습니다. 다음에서 골라 주세요: { $known }.
import-value-invalid = { $name }: “{ $key }” 값을 읽을 수 없습니다({ $why }).
import-pasted-damaged = 붙여 넣은 시트가 중간에 잘렸거나 손상되었습니다. 전체를 다시 복사하거나, 입력란에 다 들어가지 않으면 파일로 올려 주세요.
