# shellcheck shell=bash
# What `run` tries under Wine, from a folder that holds the examples and the test programs.

checks=0 failures=0

# expect PATTERN COMMAND...: the command prints something that matches.
expect() {
    local output
    output=$("${@:2}" </dev/null 2>&1 | cat) || true
    checks=$((checks + 1))
    if [[ $output =~ $1 ]]; then
        echo "ok: ${*:2}"
    else
        failures=$((failures + 1))
        printf 'FAILED: %s\nexpected %s in:\n%s\n' "${*:2}" "$1" "${output:0:1500}"
    fi
}

dolligi() { wine dolligi.exe "$@"; }
exit_code() { "$@"; echo "exit code $?"; }
lines_beyond_ascii() { "$@" | LC_ALL=C grep -c '[^[:print:][:space:]]'; }

# saved_in_korean NAME COMMENT-SIGN FILE: as Notepad and Visual Studio save it.
saved_in_korean() { { echo "$2 테두리를 돌린다"; cat "$3"; } | sed 's/$/\r/' | iconv -t CP949 >"$1"; }

saved_in_korean '내 풀이.py' '#' solutions/16927/right/deque_rotate.py
saved_in_korean '내 풀이.cpp' // solutions/16927/right/three_reversals.cpp
saved_in_korean '내 풀이.java' // solutions/16927/right/collections_rotate.java

# Every command.
expect 17822 dolligi list
expect '3 4 5 10 15' dolligi solve 16927 'examples\rings.txt'
expect '^exit code 0' exit_code dolligi solve 16927 'examples\rings.txt' -o NUL
expect 'exit code 0' exit_code dolligi check 17822 'examples\discs.txt'
expect '합: 59' dolligi show 17822 'examples\discs.txt'
expect 'exit code 0' exit_code dolligi show 17822 'examples\discs.txt' --html '원판 보기.html'
expect '^0$' lines_beyond_ascii dolligi show 17822 'examples\discs.txt' --json
expect '^[0-9]+ [0-9]+ [0-9]+' dolligi gen 16927
expect 'exit code 0' exit_code dolligi export 17822 '내보낸 테스트'
expect 'exit code 0' exit_code dolligi new '3주차'
expect 원판 dolligi explain 17822
expect '^0$' lines_beyond_ascii dolligi completions powershell
expect '\.TH' dolligi man
expect 'GCC 5.*정상  17.*정상  3\.12.*정상  22.*winget install' dolligi doctor
expect '3 4 5 10 15' dolligi run 16927 '내 풀이.py' --input 'examples\rings.txt'

# Right programs.
for program in '내 풀이'.{py,java} 'solutions\16927\right\unrolled_ring.c' rings.js; do
    expect '\(AC\)' dolligi judge 16927 "$program"
done
expect '\(AC\)' dolligi judge 16927 '내 풀이.cpp'
expect '\(AC\)' dolligi judge 'examples\maze\problem.toml' 'examples\maze\reference.py'

# Wrong ones.
cp solutions/17822/wrong/empty_mean.py '틀린 풀이.py'
echo 'int main() { volatile int *volatile nowhere = 0; *nowhere = 1; }' >crash.cpp
echo 'class 풀이 { public static void main(String[] words) { words[1].length(); } }' >풀이.java
echo 'public class Main { int 가로 = 없음; }' >Broken.java
echo 'import time; held = [b"x" * 2**20 for _ in range(300)]; time.sleep(60)' >greedy.py
echo 'while True: pass' >endless.py
echo 'const deeper = () => deeper() + 1; deeper();' >deep.js
expect '\[empty-mean\].*틀린 풀이\.py:[0-9]+.*"틀린 풀이\.py"' dolligi judge 17822 '틀린 풀이.py'
expect '^0$' lines_beyond_ascii dolligi judge 17822 '틀린 풀이.py' --json --no-locate
expect 0xC0000005 dolligi judge 16927 crash.cpp --no-locate
expect ArrayIndexOutOfBounds dolligi judge 16927 풀이.java --no-locate
expect '\(CE\).*없음' dolligi judge 16927 Broken.java
expect '\(MLE\)' dolligi judge 16927 greedy.py --memory-limit 100 --no-locate
expect '\(TLE\)' dolligi judge 16927 endless.py --wall-limit 2 --no-locate
expect '스택 오버플로' dolligi judge 16927 deep.js --no-locate

# cmd.exe leaves a wildcard as it is.
mkdir 우리반
cp solutions/17822/right/mark_then_erase.c 우리반/가.c
cp solutions/17822/wrong/always_adjust.c 우리반/나.c
expect 'AC.*WA' dolligi judge 17822 '우리반\*.c' --json --no-locate

# A machine whose only compiler is a stand-in for Visual Studio's.
with_studio() { WINEPATH='C:\bin;C:\studio' VCINSTALLDIR='C:\studio' VSCMD_ARG_TGT_ARCH=x64 "$@"; }
expect 'studio.cl\.exe' with_studio dolligi doctor cpp
expect '\(AC\)' with_studio dolligi judge 16927 '내 풀이.cpp'

# A program's own children end with it.
cat >parent.py <<'END'
import subprocess, sys, time
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
time.sleep(600)
END
pythons_and_listers() { wine wmic process get name | tr -d '\0' | grep -aoiE 'python|wmic'; }
expect '\(TLE\)' dolligi judge 16927 parent.py --wall-limit 3 --no-locate
expect '^wmic$' pythons_and_listers

# A save starts another round of a watch.
watch_a_save() {
    cp '내 풀이.py' watched.py
    (sleep 8 && echo 'print("다시" * 2)' >watched.py && sleep 8 && wine taskkill /f /im dolligi.exe) &
    dolligi run 16927 watched.py --input 'examples\rings.txt' --watch
}
expect '3 4 5 10 15.*다시다시' watch_a_save

echo "$failures of $checks checks failed"
((failures == 0))
