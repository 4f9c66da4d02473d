"""Installs the Debian packages on a virtual machine, and tries it as a cabinet."""
