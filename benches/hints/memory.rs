//! byeol's own memory, on wrong sources that are as long as the search allows and rich in edits.

use std::fs;
use std::path::Path;

use byeol_tutor::record::MAX_SOURCE_BYTES;

use crate::peak::own_peak_mib;

const MOST_MIB: f64 = 256.0;

/// Each source is its start, its middle as often as there is room for, and its end.
#[rustfmt::skip]
const SOURCES: &[(&str, [&str; 3])] = &[
    ("sums.py", ["n=int(input());a=b=c=d=e=f=g=1\n", "a=(b+c*d-e+f*g-n)%7\n", "print('*'*a)\n"]),
    ("texts.py", ["n=int(input())\n", "print('★☆★☆★☆★☆★☆★☆')\n", ""]),
    ("loops.py", ["n=int(input());a=1\n", "b=1\nfor i in range(b):print(a*'*'+b*' ')\n", ""]),
    ("output.py", ["n=int(input());g=[0]*99999;a=1\n", "a=a+n-n\n", "while a:print('*'*999)\n"]),
    ("sums.c", ["int main(){int n,a=1,b=1,c=1,d=1,e=1;scanf(\"%d\",&n);", "a=(b+c*d-e+n)%7;", "while(a-->0)puts(\"*\");}"]),
    ("one-block.c", ["int main(){int n;scanf(\"%d\",&n);", "{int a=n;if(a>1)\n\n\n\n\nputs(\"*\");}", "}"]),
    ("cells.cpp", ["#include <cstdio>\nchar g[300][300];int main(){int n,i=1,j=1;scanf(\"%d\",&n);", "g[i+1][j+n]='*';", "puts(g[2]+2);}"]),
    ("prints.java", ["class Main{public static void main(String[] s){int n=new java.util.Scanner(System.in).nextInt();", "if(n>1)System.out.print(\"* \");", "}}"]),
    ("sums.js", ["let n=+require('fs').readFileSync(0),a=1,b=1,c=1\n", "a=(b+c*a-n)%7;", "console.log('*'.repeat(a*a+2))"]),
];

/// Prints a table, and names the sources that took too much.
pub fn report(scratch: &Path) -> Vec<String> {
    println!("\n| Source of 16 KiB | byeol's own peak | Goal |\n|---|--:|--:|");
    let mut misses = Vec::new();
    for (name, [start, middle, end]) in SOURCES {
        let times = (MAX_SOURCE_BYTES - start.len() - end.len()) / middle.len();
        let path = scratch.join(name);
        fs::write(&path, format!("{start}{}{end}", middle.repeat(times))).expect("a source");
        let peak = own_peak_mib(&format!("check 2442 {}", path.display()), 1);
        println!("| {name} | {peak:.0} MiB | {MOST_MIB} MiB |");
        misses.extend((peak >= MOST_MIB).then(|| format!("memory: {name}")));
    }
    misses
}
