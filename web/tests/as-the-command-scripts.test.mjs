import { testParity } from "./parity.mjs";

await testParity(["py", "js"]);
