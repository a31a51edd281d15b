"""The screens, each a module or a package that imports no other screen."""
