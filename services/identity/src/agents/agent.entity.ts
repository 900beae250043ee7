import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity()
export class Agent {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('timestamptz') createdAt!: Date;
}
