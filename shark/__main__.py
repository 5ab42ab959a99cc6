from shark.kit.cli import main

raise SystemExit(main())
