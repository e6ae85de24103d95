// What the judge's <iostream> brings along, and solutions use without including it themselves.
#include <cctype>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
