## Commands.

cli-character = 내 캐릭터를 보관해 어느 테이블에든 데려갑니다.
cli-lookup = 5판 주문이나 몬스터의 수치를 보여 줍니다.
