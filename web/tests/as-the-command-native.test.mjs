import { testParity } from "./parity.mjs";

await testParity(["c", "cpp"]);
