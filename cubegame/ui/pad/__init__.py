"""What a gamepad's buttons mean, and the prompts that show it."""
