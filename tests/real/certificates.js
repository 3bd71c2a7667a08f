// A private certificate authority and one server certificate, made with the openssl program.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** The certificate is good for each of the IP addresses. `ca`, `keyFile` and `certFile` are paths; `key` and `cert` are contents. */
export function makeCertificates(folder, addresses) {
  const file = (name) => path.resolve(folder, name);
  fs.mkdirSync(folder, { recursive: true });
  // The system's configuration would add extensions of its own.
  fs.writeFileSync(file("openssl.cnf"), "[req]\ndistinguished_name = name\n[name]\n");

  const issue = (name, extensions, ...signer) => {
    const words = ["req", "-x509", "-config", file("openssl.cnf"), "-days", "2", "-subj", `/CN=Deaddrop test ${name}`, ...signer];
    words.push("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes");
    words.push("-keyout", file(`${name}.key`), "-out", file(`${name}.pem`), ...extensions.flatMap((text) => ["-addext", text]));
    execFileSync("openssl", words, { stdio: "pipe" });
    return [file(`${name}.key`), file(`${name}.pem`)];
  };

  const [caKey, ca] = issue("authority", ["basicConstraints=critical,CA:TRUE", "keyUsage=critical,keyCertSign"]);
  const names = addresses.map((address) => `IP:${address}`).join(",");
  const extensions = ["basicConstraints=CA:FALSE", "extendedKeyUsage=serverAuth", `subjectAltName=${names}`];
  const [keyFile, certFile] = issue("server", extensions, "-CA", ca, "-CAkey", caKey);
  return { ca, keyFile, certFile, key: fs.readFileSync(keyFile, "utf8"), cert: fs.readFileSync(certFile, "utf8") };
}
