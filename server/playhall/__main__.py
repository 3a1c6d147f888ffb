from playhall.cli import main

raise SystemExit(main())
