from shark.cli import main

raise SystemExit(main())
