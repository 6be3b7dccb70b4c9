"""`same_verdicts.py TOOL FILE`: a real tool refuses the same parts of a file at the same lines, in whatever words."""

import re
import subprocess
import sys
from pathlib import Path

MARKER = "// -----\n"


def main(tool, path):
    source = Path(path).read_text(encoding="utf-8")
    wordless = re.sub(r"expected-error( @\S+) \{\{.*", r"expected-error-re\1 {{{{.*}}}}", source)
    wordless = re.sub(r"expected-note.*", "", wordless)
    command = [tool, "--allow-unregistered-dialect", "--split-input-file", "--verify-diagnostics=only-expected"]
    done = subprocess.run(command, input=wordless, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    # The tool keeps quiet about errors that nobody expects, but it prints nothing for such a part.
    for part, output in zip(source.split(MARKER), done.stdout.split(MARKER), strict=True):
        if "expected-error" not in part and not output.strip():
            sys.exit(f"{tool} refuses this valid part:\n{part}")


if __name__ == "__main__":
    main(*sys.argv[1:])
