var n = prompt("숫자 입력");

for (var i = n; i > 0; i--) {
    for (var j = 0; j < i; j++) {
        document.write("*");
    }
    document.write("<br>");
}
