from sharkkit.commands.cli import main

raise SystemExit(main())
