"""The real yaml-language-server, spoken to as an editor would."""

import json
import subprocess
from contextlib import contextmanager

from helpers.programs import node_package, program


class Editor:
    def __init__(self, process, root, settings):
        self.process, self.root, self.settings, self.asked = process, root, settings, 0
        capabilities = {"workspace": {"configuration": True, "workspaceFolders": True}}
        folders = [{"uri": root.as_uri(), "name": root.name}]
        self.ask(
            "initialize", rootUri=root.as_uri(), workspaceFolders=folders, capabilities=capabilities
        )
        self.send(method="initialized", params={})
        self.until(lambda message: message.get("method") == "workspace/configuration")

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def until(self, wanted):
        while True:
            length = int(self.process.stdout.readline().split(b":")[1])
            self.process.stdout.readline()
            message = json.loads(self.process.stdout.read(length))
            if "method" in message and "id" in message:
                sections = (
                    message.get("params", {}).get("items", [])
                    if message["method"] == "workspace/configuration"
                    else None
                )
                answer = sections and [
                    self.settings if each["section"] == "yaml" else {} for each in sections
                ]
                self.send(id=message["id"], result=answer)
            if wanted(message):
                return message

    def ask(self, method, **params):
        self.asked += 1
        self.send(id=self.asked, method=method, params=params)
        return self.until(lambda m: m.get("id") == self.asked and "method" not in m)["result"]

    def open(self, name, text):
        """Each error, with its line."""
        return self.open_all({name: text})[name]

    def open_all(self, files):
        names, found = {(self.root / name).as_uri(): name for name in files}, {}
        for uri, name in names.items():
            self.document = {"uri": uri}
            opened = {"uri": uri, "languageId": "yaml", "version": 1, "text": files[name]}
            self.send(method="textDocument/didOpen", params={"textDocument": opened})
        while len(found) < len(files):
            told = self.until(lambda m: m.get("method") == "textDocument/publishDiagnostics")[
                "params"
            ]
            if told["uri"] in names:
                found[names[told["uri"]]] = [
                    (d["range"]["start"]["line"] + 1, d["message"]) for d in told["diagnostics"]
                ]
        return found

    def at(self, method, line, column):
        position = {"line": line - 1, "character": column - 1}
        return self.ask(f"textDocument/{method}", textDocument=self.document, position=position)

    def offers(self, line, column):
        return {each["label"] for each in self.at("completion", line, column)["items"]}


@contextmanager
def editing(root, with_settings=True):
    script = node_package("yaml-language-server/bin/yaml-language-server")
    stored = json.loads((root / ".vscode/settings.json").read_bytes())
    # The public stores of schemas are turned off, so that nothing is fetched.
    settings = {"schemaStore": {"enable": False}, "kubernetesCRDStore": {"enable": False}}
    settings |= {"validate": True, "hover": True, "completion": True}
    settings |= {"schemas": stored["yaml.schemas"]} if with_settings else {}
    command = [program("node"), script, "--stdio"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Editor(process, root, settings)
        finally:
            process.kill()
